import { expect, test } from 'vitest';
import { beaten, BESTS } from '../../../src/adventure/bests';
import {
  friendCount,
  lanternOn,
  purchaseOf,
  starsAt,
  sweetsEarned,
  sweetsLeft,
  unkept,
} from '../../../src/adventure/earnings';
import { MOST_SWEETS_A_DAY } from '../../../src/adventure/light';
import { asChild, dressed, lookFrom } from '../../../src/adventure/look';
import { reachOf, stopsSetBy } from '../../../src/adventure/open-stops';
import { stopOf, STOPS } from '../../../src/adventure/stops';
import { nextLeg, visit } from '../../../src/adventure/today';
import { giveYear, newModel } from '../../../src/learning/model/model';
import { stamp, times } from '../support/events';
import { DAY, dayOf, journeyOf, sevens } from './journeys';

const EIGHT = '++++++++';
const starsAfter = (...days) => starsAt(journeyOf(days.flat()), 'tables-7');

test('the first star takes 8 of the last 10, unaided', () => {
  expect(starsAfter(sevens(0, '+++++++'))).toBe(0);
  expect(starsAfter(sevens(0, '++-+++-+++'))).toBe(1);
  expect(starsAfter(sevens(0, '++-+++h++-+'))).toBe(0);
});

test('a few easy facts, asked over and over, do not earn a table', () => {
  const few = Array.from({ length: 30 }, (_, at) => times('ada', [7, [2, 5, 10][at % 3]]));
  expect(starsAfter(few)).toBe(0);
});

test('the second star takes another day, and the third takes speed', () => {
  expect(starsAfter(sevens(0, EIGHT.repeat(4)))).toBe(1);
  const kept = [...sevens(0, EIGHT), ...sevens(1, EIGHT.repeat(3))];
  expect(starsAfter(kept)).toBe(2);
  expect(starsAfter(kept, sevens(2, EIGHT, { ms: 3500 }))).toBe(2);
  expect(starsAfter(kept, sevens(2, EIGHT))).toBe(3);
});

test('written work gets its third star a week on', () => {
  const on = (...days) =>
    starsAt(
      journeyOf(days.flatMap((day) => sevens(day, EIGHT, { topic: 'add1000', ms: 50_000 }))),
      'add1000',
    );
  expect([on(0, 1, 6), on(0, 1, 7)]).toEqual([2, 3]);
});

test('a helped answer gives less light than a right one, and a miss alone none', () => {
  const [right, helped, missed] = ['+', 'h', '-'].map((mark) =>
    lanternOn(journeyOf(sevens(0, mark.repeat(9))), DAY),
  );
  expect(right).toBeGreaterThan(helped);
  expect(helped).toBeGreaterThan(0);
  expect(missed).toBe(0);
});

test('sweets stop at the daily limit, and fast guessing earns none', () => {
  expect(sweetsEarned(journeyOf(sevens(0, EIGHT.repeat(50))))).toBe(MOST_SWEETS_A_DAY);
  expect(sweetsEarned(journeyOf(sevens(0, '--+'.repeat(100), { ms: 700 })))).toBe(0);
});

test('what was kept stands without the answers that earned it', () => {
  const earned = journeyOf(sevens(0, EIGHT.repeat(10)));
  const kept = journeyOf([{ ...unkept(earned, ['convert']), ...stamp('ada') }]);
  expect([
    starsAt(kept, 'tables-7'),
    friendCount(kept),
    sweetsLeft(kept),
    lanternOn(kept, DAY),
  ]).toEqual([1, 1, 15, 1]);
  expect(reachOf(kept, newModel()).open).toContain('convert');
  expect(unkept(kept)).toBeUndefined();
});

test('sweets spent on two tablets leave both things, and no debt', () => {
  const first = sevens(0, EIGHT.repeat(10));
  const bought = (['hat-party', 'puck-star'] as const).map((thing) => ({
    ...purchaseOf(journeyOf(first), thing),
    ...stamp('ada'),
  }));
  expect(sweetsLeft(journeyOf([...first, bought[0]]))).toBe(5);
  expect(purchaseOf(journeyOf([...first, bought[0]]), 'puck-star')).toBeUndefined();
  expect(sweetsLeft(journeyOf([...first, ...bought]))).toBe(0);
  expect(sweetsLeft(journeyOf([...first, ...bought, ...sevens(1, EIGHT.repeat(10))]))).toBe(15);
});

test('the last look chosen is worn, though the clock went back', () => {
  const first = { ...asChild(null, 'bob'), ...stamp('ada') };
  const second = { ...dressed(first, 'hat-cat', true), ...stamp('ada'), time: 5 };
  expect(lookFrom(journeyOf([first, second]).look)).toEqual({
    child: 'bob',
    wearing: { hat: 'hat-cat' },
  });
});

test('a newcomer has the first stop, and a lesson opens its own', () => {
  const youngest = newModel();
  giveYear(youngest, 0);
  expect([...reachOf(journeyOf([]), youngest).open]).toEqual([STOPS[0].id]);
  expect(stopsSetBy({ level: 'tables', tables: [7, 1] })).toEqual(['tables-7']);
});

test('today places a newcomer, and begins with a review on the day after a star', () => {
  const journey = journeyOf(sevens(0, EIGHT));
  const legOn = (today, model = { ...newModel(), answered: 99 }) =>
    nextLeg({ journey, model, reach: reachOf(journey, model), today });
  expect(legOn(DAY, newModel())).toEqual({ game: 'practice', length: 15 });
  expect(legOn(DAY)).toMatchObject({ game: 'tug', stop: { id: 'count20' } });
  expect(legOn(DAY + 1)).toMatchObject({ game: 'practice', stop: { id: 'tables-7' } });
});

test('after mostly misses the day goes on at a stop that is known, and tomorrow tries again', () => {
  const model = { ...newModel(), answered: 99 };
  const known = new Set(['count5', 'add10', 'add100']);
  const reach = { open: new Set([...known, 'tables-7']), known };
  const stopAfter = (marks: string, today = DAY) =>
    nextLeg({ journey: journeyOf(sevens(0, marks)), model, reach, today }).stop.id;
  expect(stopAfter('+-+-+-')).toBe('tables-7');
  expect(stopAfter('+---+-')).toBe('add100');
  expect(stopAfter('+---+-', DAY + 1)).toBe('tables-7');
});

test('a stop that is tapped again is never the same game twice running', () => {
  const [starred, model] = [journeyOf(sevens(0, EIGHT)), newModel()];
  const games = [];
  while (games.length < 4) {
    const lately = games.map((game) => ({ game, stop: 'tables-7', day: DAY }));
    const journey = { ...starred, lately };
    const traveller = { journey, model, reach: reachOf(journey, model), today: DAY };
    games.push(visit(traveller, stopOf('tables-7')).game);
  }
  expect(games).toEqual(['race', 'drop', 'tug', 'race']);
});

test('a best is the quickest race or the highest score, of finished matches', () => {
  const ended = (game, outcome) => ({ plan: { game }, side: 0, outcome }) as never;
  const before = BESTS.fold(
    {},
    [ended('race', { finishMs: [50] }), ended('drop', { scores: [9] })],
    dayOf,
  );
  const later = [
    ended('race', { finishMs: [40] }),
    ended('race', { finishMs: [null] }),
    ended('drop', { scores: [3] }),
    ended('check', { scores: [25], pausedQuestions: 1 }),
    ended('check', null),
  ];
  const after = BESTS.fold(before, later, dayOf);
  expect(after).toEqual({ race: 40, drop: 9 });
  expect(beaten(before, after)).toEqual(['race']);
});
