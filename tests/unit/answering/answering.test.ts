import { describe, expect, it } from 'vitest';
import { ask, listen, UNASKED } from '../../../src/answering/answering';
import { typeKey } from '../../../src/answering/entry';
import { sumQuestion } from '../../../src/maths/question';

const MINUS_TEN = sumQuestion('ghostly', {
  op: '−',
  left: { op: '−', left: 2, right: 9 },
  right: 3,
});
const SHAPE = { ...MINUS_TEN, kind: 'choice', choices: ['Square', 'Hexagon', 'Kite'], right: [1] };

function after(keys, { question = MINUS_TEN, tick = 120, timer = 10, side = 0 } = {}) {
  const player = { side: 0, source: () => question, timer };
  const inputs = keys.map((key) => (key === 'pause' ? { kind: key } : { kind: 'key', side, key }));
  return listen(ask(UNASKED, player, 0, []), player, inputs, tick, []);
}

describe('the entry', () => {
  it.each([
    ['minus 5 erase 7', '7'],
    ['5 minus', '−5'],
    ['5 minus minus', '5'],
    ['minus 1 2 erase', '−1'],
    ['minus erase', ''],
    ['erase', ''],
    ['0 0 7', '7'],
    ['1 2 3 4 5 6 7 8 9 1', '123456789'],
  ])('after %s is "%s"', (keys, entry) => expect(keys.split(' ').reduce(typeKey, '')).toBe(entry));
});

it('takes −10 for 2 − 9 − 3, and times it', () => {
  expect(after(['minus', '1', '0', 'ok']).answers).toMatchObject([
    { entry: '−10', right: true, ms: 2000, timedOut: false },
  ]);
});

it.each([[['ok']], [['minus', 'ok']]])('takes %j for no answer', (keys) => {
  expect(after(keys)).toMatchObject({ open: true, answers: [] });
});

it('takes one answer from a double OK', () => {
  expect(after(['4', 'ok', 'ok', '5', 'ok'])).toMatchObject({
    open: false,
    answers: [{ entry: '4' }],
  });
});

it('ignores another side’s keys', () => {
  expect(after(['4', 'ok'], { side: 1 })).toMatchObject({ entry: '', answers: [] });
});

it('times out on the 600th tick, even with the right answer typed', () => {
  expect(after([], { tick: 599 }).open).toBe(true);
  expect(after(['minus', '1', '0'], { tick: 600 }).answers).toMatchObject([
    { right: false, timedOut: true, ms: 10_000 },
  ]);
  expect(after([], { tick: 60 * 180, timer: null }).open).toBe(true);
});

it('counts an answer across a pause as 10 s', () => {
  expect(after(['pause', 'minus', '1', '0', 'ok']).answers).toMatchObject([
    { right: true, ms: 10_000, interrupted: true },
  ]);
});

it('answers a multiple choice by its number alone', () => {
  const question = SHAPE;
  expect(after(['2'], { question }).answers).toMatchObject([{ entry: 'Hexagon', right: true }]);
  expect(after(['3'], { question }).answers).toMatchObject([{ entry: 'Kite', right: false }]);
  expect(after(['0', '4', 'minus', 'erase', 'ok'], { question }).answers).toEqual([]);
});
