import { sum } from '../../../core/numbers';
import { FINISH } from '../rules/tuning';

/** Shares of the track's width at which a broom's tip can be. */
const BEHIND = 0.27;
const FOCUS = 0.55;
const AHEAD = 0.97;
/** A gap of this many units is drawn as half the room there is. */
const HALF_GAP = 70;

export function focusOn(distances: readonly number[]): number {
  return sum(distances) / distances.length;
}

/** Far racers are squeezed toward the edges, so everyone stays in sight and in order. */
export function following(focus: number, distance: number): number {
  const gap = distance - focus;
  const room = gap > 0 ? AHEAD - FOCUS : FOCUS - BEHIND;
  return FOCUS + (room * gap) / (Math.abs(gap) + HALF_GAP);
}

/** In Calm the sky stands still, and the whole course is in view. */
export function still(distance: number): number {
  return BEHIND + ((AHEAD - BEHIND) * distance) / FINISH;
}
