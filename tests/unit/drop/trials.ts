// Seeded drops against the real Rapier world. The tests run a sample, and the benchmark runs all.
import { sum, wholesIn } from '../../../src/core/numbers';
import { between, pick, randomStream, wholeBetween, type Random } from '../../../src/core/random';
import { ticksIn } from '../../../src/core/ticks';
import type { Rapier } from '../../../src/games/drop/physics/rapier';
import { createWorld } from '../../../src/games/drop/physics/world';
import * as board from '../../../src/games/drop/rules/board';
import type { Point } from '../../../src/games/drop/rules/board';
import { newPuck, stepPucks, type Puck, type PuckEvent } from '../../../src/games/drop/rules/pucks';
import { SHOVES, SHOVES_A_TURN } from '../../../src/games/drop/rules/tuning';

/** A turn that takes longer than this has hung. */
const HANG_TICKS = ticksIn(40_000);

/** A board with the pucks' rules and nothing else: no turns, no questions. */
export function openTable(rapier: Rapier, seed: number, start: readonly Puck[] = []) {
  const world = createWorld(rapier, seed);
  const table = {
    world,
    pucks: start,
    tick: 0,
    release(x: number, changes: Partial<Puck> = {}) {
      table.pucks = [...table.pucks, { ...newPuck(table.pucks.length, 0, x), ...changes }];
    },
    pushNewest(velocity: Point) {
      const newest = table.pucks.at(-1);
      const push = { tick: table.tick, velocity };
      table.pucks = table.pucks.map((puck) => (puck === newest ? { ...puck, push } : puck));
    },
    step() {
      const events: PuckEvent[] = [];
      table.pucks = stepPucks(table.pucks, world.step(table.pucks), ++table.tick, events);
      return events;
    },
    isBusy: () => table.pucks.some((puck) => puck.loose),
  };
  return table;
}

/** The pegs and dividers as upright segments with a radius, worked out without Rapier. */
const OBSTACLES = [
  ...board.PEGS.map(({ x, y, radius }) => ({ x, top: y, bottom: y, radius })),
  ...board.DIVIDERS.map((x) => {
    const radius = board.DIVIDER_WIDTH / 2;
    return { x, top: board.BUCKET_TOP + radius, bottom: Infinity, radius };
  }),
];

/** The point of the obstacle at `flash` that is nearest to `centre`. */
export function nearestSurface(flash: Point, centre: Point): Point {
  const core = ({ x, top, bottom }: (typeof OBSTACLES)[number], to: Point) => ({
    x,
    y: Math.min(bottom, Math.max(top, to.y)),
  });
  const gap = (obstacle: (typeof OBSTACLES)[number]) =>
    board.distance(core(obstacle, flash), flash) - obstacle.radius;
  const struck = OBSTACLES.reduce((best, next) => (gap(next) < gap(best) ? next : best));
  const from = core(struck, centre);
  const share = struck.radius / board.distance(from, centre);
  return { x: from.x + (centre.x - from.x) * share, y: from.y + (centre.y - from.y) * share };
}

/** Whether a puck's centre, going straight from `a` to `b`, entered a peg or a divider. */
export function passesThrough(a: Point, b: Point): boolean {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const reach = Math.hypot(dx, dy);
  return OBSTACLES.some(({ x, top, bottom, radius }) => {
    if (Math.abs(x - a.x) > reach + radius) return false;
    const y = Math.min(bottom, Math.max(top, a.y));
    const along = Math.min(1, Math.max(0, ((x - a.x) * dx + (y - a.y) * dy) / (reach ** 2 || 1)));
    return Math.hypot(a.x + along * dx - x, a.y + along * dy - y) < radius;
  });
}

export function isOnBoard({ x, y }: Point): boolean {
  return x > 0 && x < board.BOARD_WIDTH && y > 0 && y < board.BOARD_HEIGHT;
}

export function emptyTally() {
  return {
    drops: 0,
    escaped: 0,
    tunnelled: 0,
    hung: 0,
    lastResort: 0,
    /** Pucks that, when their turn ended, scored for a bucket that they were not above. */
    misplaced: 0,
    nudges: 0,
    knocks: 0,
    flashes: 0,
    /** In metres. */
    worstFlash: 0,
    longestTurnTicks: 0,
    buckets: board.BUCKET_POINTS.map(() => 0),
  };
}

type Table = ReturnType<typeof openTable>;
type Tally = ReturnType<typeof emptyTally>;

interface Turn {
  readonly aims: readonly number[];
  readonly changes?: Partial<Puck>;
  readonly shoved?: boolean;
}

function playTurn(table: Table, random: Random, turn: Turn, tally: Tally) {
  const aims = [...turn.aims];
  const began = table.tick;
  let releaseAt = began;
  // All three shoves go the same way on consecutive ticks: harder than any hand can.
  const shoveAt = began + wholeBetween(random, [1, 70]);
  const shove = pick(random, Object.values(SHOVES));
  tally.drops += aims.length;

  while (aims.length > 0 || table.isBusy()) {
    const aim = table.tick >= releaseAt ? aims.shift() : undefined;
    if (aim !== undefined) {
      table.release(aim, turn.changes);
      releaseAt = table.tick + wholeBetween(random, [1, 20]);
    }
    const sinceShove = table.tick - shoveAt;
    if (turn.shoved && sinceShove >= 0 && sinceShove < SHOVES_A_TURN) table.pushNewest(shove);

    const before = table.pucks.map((puck) => table.world.poseOf(puck.id));
    const events = table.step();
    for (const [id, from] of before.entries()) {
      const to = table.world.poseOf(id);
      if (!from || !to || from === to) continue;
      if (!isOnBoard(to)) tally.escaped += 1;
      if (passesThrough(from, to)) tally.tunnelled += 1;
    }
    for (const event of events) count(event, before, tally);
    if (table.tick - began > HANG_TICKS) {
      tally.hung += 1;
      return;
    }
  }
  tally.longestTurnTicks = Math.max(tally.longestTurnTicks, table.tick - began);
  tally.misplaced += table.pucks.filter(
    ({ id, bucket }) => bucket !== board.bucketBeneath(table.world.poseOf(id)?.x ?? NaN),
  ).length;
}

/** Rapier finds a tick's contacts where the pucks were as it began: those are the `centres`. */
function count(event: PuckEvent, centres: readonly (Point | undefined)[], tally: Tally) {
  if (event.kind === 'nudged') tally.nudges += 1;
  if (event.kind === 'knocked') tally.knocks += 1;
  if (event.kind === 'landed') tally.buckets[event.bucket] += 1;
  if ('lastResort' in event && event.lastResort) tally.lastResort += 1;
  if (event.kind === 'hit') {
    const centre = centres[event.puck] ?? { x: NaN, y: NaN };
    const error = board.distance(event.at, nearestSurface(event.at, centre));
    tally.flashes += 1;
    tally.worstFlash = Math.max(tally.worstFlash, error);
  }
}

const anywhere = (random: Random) => board.withinReach(between(random, [0, board.BOARD_WIDTH]));

/** Half the time all four go from one spot, which is what makes pucks collide and pile up. */
function fourAims(random: Random): number[] {
  const spot = random() < 0.5 ? anywhere(random) : null;
  return wholesIn([1, 4]).map(() => spot ?? anywhere(random));
}

export const TRIALS = {
  singly: (random: Random): Turn => ({ aims: [anywhere(random)] }),
  'four at once': (random: Random): Turn => ({ aims: fourAims(random) }),
  grown: (random: Random): Turn => ({
    aims: fourAims(random),
    changes: { size: board.LARGEST_SIZE },
  }),
  'shoved hard': (random: Random): Turn => ({ aims: [anywhere(random)], shoved: true }),
  'on twelve': (random: Random): Turn => ({ aims: fourAims(random), changes: { owner: 3 } }),
};

/** Three players drop four pucks each, all aiming for the middle. */
export function fillWithTwelve(table: Table, random: Random) {
  for (const owner of [0, 1, 2]) {
    const aims = wholesIn([1, 4]).map(() => between(random, [4, 6]));
    playTurn(table, random, { aims, changes: { owner } }, emptyTally());
  }
}

export function runTrial(rapier: Rapier, name: keyof typeof TRIALS, drops: number): Tally {
  const tally = emptyTally();
  for (let seed = 0; tally.drops < drops; seed++) {
    const random = randomStream(seed, name);
    const table = openTable(rapier, seed);
    if (name === 'on twelve') fillWithTwelve(table, random);
    playTurn(table, random, TRIALS[name](random), tally);
    table.world.free();
  }
  return tally;
}

/** How many of `drops` single pucks, released within 25 cm of `x`, land in each bucket. */
export function bucketsFrom(rapier: Rapier, x: number, drops: number): number[] {
  const tally = emptyTally();
  for (let seed = 0; seed < drops; seed++) {
    const random = randomStream(seed, 'from', x);
    const table = openTable(rapier, seed);
    playTurn(table, random, { aims: [x + between(random, [-0.25, 0.25])] }, tally);
    table.world.free();
  }
  return tally.buckets;
}

/** Chi-squared between one sample and the mirror image of another of the same size. */
export function mirrorChiSquared(left: readonly number[], right: readonly number[]): number {
  const mirrored = [...right].reverse();
  return sum(left.map((n, bucket) => (n - mirrored[bucket]) ** 2 / (n + mirrored[bucket] || 1)));
}

/** With four degrees of freedom, chance alone exceeds this once in a hundred. */
export const CHI_SQUARED_LIMIT = 13.28;
