// Turns a puck's motion into the reports that the rules need: landed, knocked loose, stalled.
import { ticksIn } from '../../../core/ticks';
import { BUCKET_TOP, bucketBeneath, distance, SHOVE_LINE_Y, type Point } from '../rules/board';
import type { Puck, Sensed } from '../rules/pucks';
import { STALL_TICKS, WARNING_TICKS } from '../rules/tuning';

/** A puck that stays within this many metres of one spot is nearly still. */
const STILL_RADIUS = 0.06;
/** Longer than a bounce hangs at its top. */
const REST_TICKS = ticksIn(250);
/** Sinking or rising by less than this in a tick, a puck in a bucket is only rolling. */
const LEVEL_METRES = 0.008;
const LEVEL_TICKS = ticksIn(100);
/** A puck that rattles for this long without landing is treated as stalled: no turn can hang. */
const LONGEST_FLIGHT = ticksIn(15_000);

/** Asked once a tick. `onLanded` says whether the puck touches one that has landed. */
export type Watch = (puck: Puck, at: Point, onLanded: () => boolean) => Sensed | null;

export function watchPuck(start: Point): Watch {
  let [spot, last] = [start, start];
  let [still, level, flight, waited] = [0, 0, 0, 0];

  return (puck, at, onLanded) => {
    if (distance(at, spot) > STILL_RADIUS) [spot, still] = [at, 0];
    else still += 1;
    level = Math.abs(at.y - last.y) < LEVEL_METRES ? level + 1 : 0;
    last = at;
    flight = puck.loose ? flight + 1 : 0;
    const stuck = puck.loose && puck.nudgeAt === null && (still > 0 || flight > LONGEST_FLIGHT);
    waited = stuck ? waited + 1 : 0;

    if (!puck.loose) {
      if (bucketBeneath(at.x) !== puck.bucket) return { kind: 'dislodged', puck: puck.id };
      const shifted = still === REST_TICKS && distance(at, puck.at) > STILL_RADIUS;
      return shifted ? { kind: 'rested', puck: puck.id, at } : null;
    }
    if (puck.high && at.y > SHOVE_LINE_Y) return { kind: 'passed-line', puck: puck.id };
    const inBucket = at.y > BUCKET_TOP && level >= LEVEL_TICKS;
    if (inBucket || (still >= REST_TICKS && onLanded()))
      return { kind: 'rested', puck: puck.id, at };
    if (waited < STALL_TICKS - WARNING_TICKS) return null;
    return { kind: 'stalled', puck: puck.id, at };
  };
}
