import { onCleanup } from 'solid-js';
import type { Sounds } from '../../../platform/audio/sounds';
import type { Contender } from '../../../play/host';
import type { Loop } from '../../../play/loop';
import type { Rapier } from '../physics/rapier';
import { createWorld, type PuckWorld } from '../physics/world';
import type { DropEvent, DropInput, DropSetup, DropState, Move } from '../rules/state';

/** What the parts of the screen share, in a match and in a bonus drop. */
export interface DropMatch {
  readonly setup: DropSetup;
  readonly loop: Loop<DropState, DropInput, DropEvent>;
  readonly world: PuckWorld;
  readonly contenders: readonly Contender[];
  readonly sounds: Sounds;
  /** Set by the board. A worker has frames of its own; the page needs the loop's. */
  readonly painter: { isPage: boolean };
}

/** A world that is freed with the calling component. */
export function openWorld(rapier: Rapier, seed: number): PuckWorld {
  const world = createWorld(rapier, seed);
  onCleanup(() => world.free());
  return world;
}

/** Whether a person has pucks to play now. Nobody can play a rival's. */
export function isInHand({ loop, contenders }: DropMatch): boolean {
  const { side, phase } = loop.state().turn;
  return phase === 'dropping' && !contenders[side]?.rival && !loop.paused() && !loop.over();
}

export function makeMove(drop: DropMatch, move: Move): void {
  if (isInHand(drop)) drop.loop.send({ ...move, side: drop.loop.state().turn.side });
}
