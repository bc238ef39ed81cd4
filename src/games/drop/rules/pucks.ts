// The pucks on the board, as the rules see them: what the physics reports, and what follows.
import { bucketBeneath, DROP_Y, LARGEST_SIZE, pointsFor, type Point } from './board';
import { GROWTH, NUDGES, WARNING_TICKS } from './tuning';

export interface Puck {
  readonly id: number;
  readonly owner: number;
  /** Where it was released or last lay still: enough to rebuild the board after a restart. */
  readonly at: Point;
  /** A multiple of the first radius. */
  readonly size: number;
  /** Where it scores. Null until it first lands. */
  readonly bucket: number | null;
  /** Falling, or knocked out of its bucket and not yet at rest. The turn waits for it. */
  readonly loose: boolean;
  /** It has not passed the dashed line. */
  readonly high: boolean;
  /** Its owner's pucks that it has touched: a pair grows only once. */
  readonly met: readonly number[];
  /** The latest shove or nudge, which the physics applies once. */
  readonly push: { readonly tick: number; readonly velocity: Point } | null;
  readonly nudges: number;
  /** While this is set, the puck glows red. */
  readonly nudgeAt: number | null;
}

/** A puck struck a peg or a divider, `at` that point of its surface, at `speed` m/s. */
export interface Hit {
  readonly kind: 'hit';
  readonly puck: number;
  readonly at: Point;
  readonly speed: number;
}

/** What the physics reports. */
export type Sensed =
  | Hit
  | { readonly kind: 'touched'; readonly puck: number; readonly other: number }
  | { readonly kind: 'passed-line' | 'dislodged'; readonly puck: number }
  | { readonly kind: 'rested' | 'stalled'; readonly puck: number; readonly at: Point };

export interface Scored {
  /** `knocked`: it had already landed, in the bucket `from`. */
  readonly kind: 'landed' | 'knocked';
  readonly puck: number;
  readonly owner: number;
  readonly bucket: number;
  readonly from: number | null;
  /** What this does to its owner's score. */
  readonly change: number;
  /** Three nudges did not free it, so it counts for the bucket beneath it. */
  readonly lastResort: boolean;
}

export type PuckEvent =
  | Hit
  | Scored
  | { readonly kind: 'grew'; readonly puck: number }
  | { readonly kind: 'nudged'; readonly puck: number; readonly velocity: Point };

export function newPuck(id: number, owner: number, x: number): Puck {
  return {
    id,
    owner,
    at: { x, y: DROP_Y },
    size: 1,
    bucket: null,
    loose: true,
    high: true,
    met: [],
    push: null,
    nudges: 0,
    nudgeAt: null,
  };
}

/** Plays one tick, adding to `events`. Gives back the same array if no puck changed. */
export function stepPucks(
  pucks: readonly Puck[],
  sensed: readonly Sensed[],
  tick: number,
  events: { push(event: PuckEvent): void },
): readonly Puck[] {
  let next = pucks;
  const find = (id: number): Puck | undefined => next.find((puck) => puck.id === id);
  const change = (puck: Puck, changes: Partial<Puck>): void => {
    next = next.map((other) => (other.id === puck.id ? { ...other, ...changes } : other));
  };

  function settle(puck: Puck, at: Point, lastResort: boolean): void {
    const { id, owner, bucket: from } = puck;
    const bucket = bucketBeneath(at.x);
    change(puck, { at, bucket, loose: false, high: false, nudges: 0, nudgeAt: null });
    if (bucket === from) return;
    const kind = from === null ? 'landed' : 'knocked';
    const points = pointsFor(bucket) - pointsFor(from);
    events.push({ kind, puck: id, owner, bucket, from, change: points, lastResort });
  }

  function meet(puck: Puck, other: Puck): void {
    const size = Math.min(LARGEST_SIZE, puck.size * GROWTH);
    change(puck, { size, met: [...puck.met, other.id] });
    if (size > puck.size) events.push({ kind: 'grew', puck: puck.id });
  }

  for (const report of sensed) {
    const puck = find(report.puck);
    if (!puck) continue;
    if (report.kind === 'hit') events.push(report);
    else if (report.kind === 'passed-line') change(puck, { high: false });
    else if (report.kind === 'dislodged') change(puck, { loose: true });
    else if (report.kind === 'rested') settle(puck, report.at, false);
    else if (report.kind === 'stalled') {
      if (puck.nudges < NUDGES.length) change(puck, { nudgeAt: tick + WARNING_TICKS });
      else settle(puck, report.at, true);
    } else if (report.kind === 'touched') {
      const other = find(report.other);
      if (other?.owner !== puck.owner || puck.met.includes(other.id)) continue;
      meet(puck, other);
      meet(other, puck);
    }
  }

  for (const puck of next) {
    const velocity = NUDGES[puck.nudges];
    if (puck.nudgeAt === null || tick < puck.nudgeAt || !velocity) continue;
    change(puck, { push: { tick, velocity }, nudges: puck.nudges + 1, nudgeAt: null });
    events.push({ kind: 'nudged', puck: puck.id, velocity });
  }
  return next;
}
