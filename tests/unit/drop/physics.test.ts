import { beforeAll, describe, expect, test } from 'vitest';
import { loadRapier, type Rapier } from '../../../src/games/drop/physics/rapier';
import * as board from '../../../src/games/drop/rules/board';
import { newPuck, type Puck, type PuckEvent } from '../../../src/games/drop/rules/pucks';
import { NUDGES } from '../../../src/games/drop/rules/tuning';
import * as trials from './trials';

let rapier: Rapier;
beforeAll(async () => {
  rapier = await loadRapier();
});

type Table = ReturnType<typeof trials.openTable>;

function playOut(table: Table) {
  const log: (PuckEvent & { tick: number })[] = [];
  while (table.isBusy() && table.tick < 3000) {
    log.push(...table.step().map((event) => ({ ...event, tick: table.tick })));
  }
  expect(table.isBusy()).toBe(false);
  return log;
}

function lying(id: number, owner: number, x: number, y: number): Puck {
  const bucket = board.bucketBeneath(x);
  return { ...newPuck(id, owner, x), at: { x, y }, bucket, loose: false, high: false };
}

const FLOOR = board.BOARD_HEIGHT - board.PUCK_RADIUS;

describe('the board', () => {
  test('every gap is wider than a grown puck, or closed', () => {
    const grown = 2 * board.PUCK_RADIUS * board.LARGEST_SIZE;
    const radius = board.DIVIDER_WIDTH / 2;
    const tops = board.DIVIDERS.map((x) => ({ x, y: board.BUCKET_TOP + radius, radius }));
    const all = [...board.PEGS, ...tops];
    const gaps = all.flatMap((a, index) => [
      a.x - a.radius,
      board.BOARD_WIDTH - a.x - a.radius,
      ...all.slice(index + 1).map((b) => board.distance(a, b) - a.radius - b.radius),
    ]);
    expect(gaps.filter((gap) => gap > 0 && gap <= grown)).toEqual([]);
    expect(board.BUCKET_WIDTH - board.DIVIDER_WIDTH).toBeGreaterThan(2 * grown);
  });

  test('is its own mirror image', () => {
    for (const peg of board.PEGS) {
      expect(board.PEGS).toContainEqual({ ...peg, x: board.BOARD_WIDTH - peg.x });
    }
  });
});

describe('seeded drops', () => {
  test.each(Object.keys(trials.TRIALS) as (keyof typeof trials.TRIALS)[])('%s', (name) => {
    const tally = trials.runTrial(rapier, name, 80);
    expect(tally).toMatchObject({ escaped: 0, tunnelled: 0, hung: 0, lastResort: 0, misplaced: 0 });
    expect(tally.flashes).toBeGreaterThan(tally.drops * 5);
    // A millimetre is under 1 px until the board is 10,000 px wide.
    expect(tally.worstFlash).toBeLessThan(0.001);
  });

  test('the trials can tell a path through a peg or a divider from one past it', () => {
    expect(trials.passesThrough({ x: 5, y: 1.5 }, { x: 5, y: 2.7 })).toBe(true);
    expect(trials.passesThrough({ x: 3.5, y: 12 }, { x: 4.5, y: 12 })).toBe(true);
    expect(trials.passesThrough({ x: 5.6, y: 1.5 }, { x: 5.6, y: 2.5 })).toBe(false);
  });

  test('mirror-image drops give mirror-image distributions, and aim matters', () => {
    const [left, right] = [3, 7].map((x) => trials.bucketsFrom(rapier, x, 150));
    expect(trials.mirrorChiSquared(left, right)).toBeLessThan(trials.CHI_SQUARED_LIMIT);
    expect(trials.mirrorChiSquared(left, left)).toBeGreaterThan(trials.CHI_SQUARED_LIMIT);
  });

  test.each([
    [60, 0],
    [-60, 0],
    [0, -60],
  ])('a shove of (%i, %i) m/s leaves the puck on the board', (x, y) => {
    const table = trials.openTable(rapier, 1);
    table.release(5);
    table.pushNewest({ x, y });
    while (table.isBusy()) {
      table.step();
      expect(trials.isOnBoard(table.world.poseOf(0) ?? { x: NaN, y: NaN })).toBe(true);
    }
  });

  test('a drop exactly above a peg falls off it without a nudge', () => {
    for (let seed = 0; seed < 20; seed++) {
      const table = trials.openTable(rapier, seed);
      table.release(5);
      expect(playOut(table).map((event) => event.kind)).not.toContain('nudged');
      table.world.free();
    }
  });
});

describe('flashes', () => {
  test('two pucks that strike in one tick give two', () => {
    const table = trials.openTable(rapier, 1);
    table.release(2.5);
    table.release(7.5);
    const [first, second] = playOut(table).filter((event) => event.kind === 'hit');
    expect(first.tick).toBe(second.tick);
    expect([first.at.x, second.at.x].map((x) => x.toFixed(1)).sort()).toEqual(['2.5', '7.5']);
  });

  test('one puck that strikes two pegs in one tick gives two', () => {
    const table = trials.openTable(rapier, 1);
    table.release(5.625, { size: 1.6 });
    const [first, second] = playOut(table).filter((event) => event.kind === 'hit');
    expect(first.tick).toBe(second.tick);
    expect(Math.abs(first.at.x - second.at.x)).toBeGreaterThan(0.9);
  });
});

describe('pucks', () => {
  test('one that is stuck glows, is nudged three times, then counts for the bucket beneath', () => {
    // Far too big to pass between two pegs, or to climb over one.
    const table = trials.openTable(rapier, 1);
    table.release(5.625, { size: 1.6 });
    const glowing: number[] = [];
    const log: (PuckEvent & { tick: number })[] = [];
    while (table.isBusy()) {
      log.push(...table.step().map((event) => ({ ...event, tick: table.tick })));
      if (table.pucks[0].nudgeAt !== null) glowing.push(table.tick);
    }
    const nudges = log.filter((event) => event.kind === 'nudged');
    expect(nudges.map(({ velocity }) => velocity)).toEqual(NUDGES);
    expect(nudges.map(({ velocity }) => Math.sign(velocity.x))).toEqual([-1, 1, 0]);
    expect(nudges[0].tick / 60).toBeGreaterThan(3);
    expect(nudges[0].tick / 60).toBeLessThan(4);
    expect(glowing).toEqual(
      nudges.flatMap(({ tick }) => Array.from({ length: 18 }, (_, index) => tick - 18 + index)),
    );
    expect(log.at(-1)).toMatchObject({ kind: 'landed', bucket: 2, lastResort: true });
  });

  test('one resting on landed pucks above the dividers has landed', () => {
    const column = [0, 1].flatMap((row) =>
      [4.5, 5.5].map((x) => ({ x, y: board.BOARD_HEIGHT - 0.42 - row * 0.84 })),
    );
    const pile = column.map(({ x, y }, id) => ({ ...lying(id, 1, x, y), size: 1.26 }));
    const table = trials.openTable(rapier, 1, pile);
    table.release(5, { at: { x: 5, y: 9.7 } });
    const log = playOut(table);
    expect(table.world.poseOf(4)?.y).toBeLessThan(board.BUCKET_TOP);
    expect(log.filter((event) => event.kind !== 'hit')).toMatchObject([
      { kind: 'landed', puck: 4, bucket: 2, lastResort: false },
    ]);
  });

  test("one player's two grow by a fifth in area when they first touch; others' do not", () => {
    const sizes = (owner: number) => {
      const table = trials.openTable(rapier, 1, [lying(0, owner, 5, FLOOR)]);
      table.release(5, { at: { x: 5.1, y: 10 } });
      playOut(table);
      for (let tick = 0; tick < 120; tick++) table.step();
      return table.pucks.map(({ id, size }) => [
        (size ** 2).toFixed(2),
        (board.BOARD_HEIGHT - (table.world.poseOf(id)?.y ?? NaN)).toFixed(2),
      ]);
    };
    expect(sizes(0)).toEqual([
      ['1.20', '0.37'],
      ['1.20', '0.37'],
    ]);
    expect(sizes(1).map(([area]) => area)).toEqual(['1.00', '1.00']);
  });

  test('four released at once from one spot queue instead of bursting apart', () => {
    const table = trials.openTable(rapier, 1);
    for (let puck = 0; puck < 4; puck++) table.release(5.625);
    table.step();
    expect(table.pucks.filter(({ id }) => table.world.poseOf(id))).toHaveLength(1);
    expect(playOut(table).filter((event) => event.kind === 'landed')).toHaveLength(4);
  });

  test('those at rest keep their pose, so nothing needs drawing', () => {
    const table = trials.openTable(rapier, 1);
    for (const x of [4, 5, 5, 6]) table.release(x);
    playOut(table);
    for (let tick = 0; tick < 360; tick++) table.step();
    const poses = table.pucks.map(({ id }) => table.world.poseOf(id));
    table.step();
    table.pucks.forEach(({ id }) => expect(table.world.poseOf(id)).toBe(poses[id]));
  });
});

test('a world can be freed twice, and is silent afterwards', () => {
  const { world } = trials.openTable(rapier, 1);
  world.free();
  world.free();
  expect(world.step([newPuck(0, 0, 5)])).toEqual([]);
});
