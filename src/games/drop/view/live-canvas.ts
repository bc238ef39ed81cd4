import { createSignal, onCleanup, untrack, type Accessor } from 'solid-js';
import { openEasel, type Easel } from '../../../ui/easel';
import { mayFlash } from '../../../ui/flash-limiter';
import { calm } from '../../../ui/look';
import { JACKPOT, pointsFor, PUCK_RADIUS } from '../rules/board';
import { canRelease, type DropEvent, type DropState } from '../rules/state';
import { LONGEST_EFFECT_TICKS } from './canvas/effects';
import { createLiveLayer, type Cue, type Posed, type Sight } from './canvas/live-layer';
import type { Opening } from './canvas/live-worker';
import { pictureSize } from './canvas/picture';
import type { DropMatch } from './drop-match';
import { lookOf } from './puck-looks';

export interface LiveCanvas {
  /** Undefined until it has a size. */
  readonly canvas: Accessor<HTMLCanvasElement | undefined>;
  resize(pixelsAMetre: number): void;
}

function cueFor(event: DropEvent): Cue | undefined {
  if (event.kind === 'shoved' || event.kind === 'nudged' || event.kind === 'grew') return event;
  if (calm()) return undefined;
  if (event.kind === 'hit') return event;
  const isJackpot = 'bucket' in event && pointsFor(event.bucket) === JACKPOT;
  return isJackpot && mayFlash() ? { kind: 'jackpot', bucket: event.bucket } : undefined;
}

/** Has the pucks and their effects painted as the match goes: by a worker if it can, but in Calm by the page. */
export function createLiveCanvas({ loop, world, contenders, painter }: DropMatch): LiveCanvas {
  const looks = contenders.map((_, side) => lookOf(side, contenders));
  const [canvas, setCanvas] = createSignal<HTMLCanvasElement>();
  let easel: Easel<readonly Sight[]> | undefined;
  let scale = 0;
  let last = untrack(loop.state);
  let settlesAt = 0;
  const cues: Cue[] = [];
  const sights: Sight[] = [];

  function note({ tick, pucks, turn, aim }: DropState): void {
    sights.push({
      scale,
      tick,
      pucks: pucks.flatMap(({ id, owner, size, nudgeAt }): Posed | [] => {
        const pose = world.poseOf(id);
        const isWarned = nudgeAt !== null;
        return pose ? { ...pose, id, owner, radius: PUCK_RADIUS * size, isWarned } : [];
      }),
      aimed: canRelease(turn) ? { side: turn.side, x: aim } : null,
      cues: cues.splice(0),
    });
  }

  /** Nothing is sent while the board is at rest, so that the painter sleeps. */
  function noteIfChanged(state: DropState): void {
    const { tick, pucks, turn, aim } = state;
    if (cues.length > 0) settlesAt = tick + LONGEST_EFFECT_TICKS;
    const isSame = pucks === last.pucks && turn === last.turn && aim === last.aim;
    last = state;
    if (!isSame || world.isAstir() || tick <= settlesAt) note(state);
  }

  function send(): void {
    const noted = sights.splice(0);
    if (noted.length > 0) easel?.order(noted);
  }

  function show(): void {
    note(loop.state());
    send();
  }

  function inWorker(surface: OffscreenCanvas): Worker {
    const worker = new Worker(new URL('./canvas/live-worker.ts', import.meta.url), {
      type: 'module',
    });
    worker.postMessage({ surface, looks } satisfies Opening, [surface]);
    return worker;
  }

  loop.onEvent((event) => {
    const cue = cueFor(event);
    if (cue) cues.push(cue);
  });
  loop.onTick(noteIfChanged);
  loop.onFrame(send);
  onCleanup(() => easel?.close());

  return {
    canvas,
    resize(pixelsAMetre) {
      scale = pixelsAMetre;
      easel ??= openEasel({
        size: () => pictureSize(scale),
        hang: setCanvas,
        inWorker: calm() ? undefined : inWorker,
        onPage(own) {
          painter.isPage = true;
          return createLiveLayer(own, looks);
        },
        onTakeOver: show,
      });
      show();
    },
  };
}
