import { clamp } from '../../../core/numbers';
import { randomStream } from '../../../core/random';
import type { Driver } from '../../../core/rules';
import { ticksIn } from '../../../core/ticks';
import { BOARD_WIDTH } from './board';
import { canRelease, type DropInput, type DropState } from './state';

/** The furthest from the centre that a rival aims, in metres. Most aims are much nearer. */
const SCATTER = 2;
const METRES_A_TICK = 0.09;
const HOLD_TICKS = ticksIn(550);

/** A rival slides each puck to a spot near the centre and lets go. It never shoves. */
export function rivalHand(seed: number, side: number): Driver<DropState, DropInput> {
  return ({ turn, tick, aim, released }) => {
    if (turn.side !== side || !canRelease(turn)) return [];
    const random = randomStream(seed, 'rival-aim', released);
    const left = BOARD_WIDTH / 2 + (random() - random()) * SCATTER - aim;
    if (Math.abs(left) > 0.001) {
      return [{ kind: 'slide', side, by: clamp(left, -METRES_A_TICK, METRES_A_TICK) }];
    }
    return tick - turn.heldSince >= HOLD_TICKS ? [{ kind: 'release', side }] : [];
  };
}
