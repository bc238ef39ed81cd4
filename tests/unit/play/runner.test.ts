import { describe, expect, it } from 'vitest';
import { createRunner } from '../../../src/play/runner';
import { playOut, raceOf, tugOf } from '../../support/simulate';

const CHILD = { right: 0.8, seconds: 2.31 };

describe.each([
  ['a tug in turns', () => tugOf([CHILD, 'spirit'], { seed: 3 })],
  ['a live tug', () => tugOf([CHILD, 'scholar'], { seed: 3, play: 'live' })],
  ['a race', () => raceOf([CHILD, 'ghost', 'spirit', 'scholar'], { seed: 3 })],
])('%s', (_, create) => {
  // The child's keys, at moments between ticks, as a real finger would give them.
  const keys = [];
  const expected = playOut(create(), ({ tick }, events) => {
    for (const { kind, side, key } of events) {
      if (kind === 'pressed' && side === 0) keys.push({ at: ((tick - 0.4) * 1000) / 60, key });
    }
    return false;
  });

  it.each([30, 60, 120])('is the same match at %i frames a second', (rate) => {
    const { rules, drivers } = create();
    const runner = createRunner(rules, drivers.slice(1), () => undefined, 0);
    const left = [...keys];
    for (let frame = 1; !rules.isOver(runner.state); frame++) {
      const now = (frame * 1000) / rate;
      while (left[0]?.at <= now) {
        const { at, key } = left.shift();
        runner.send({ kind: 'key', side: 0, key }, at);
      }
      runner.advance(now);
    }
    expect(keys.length).toBeGreaterThan(10);
    expect(runner.state).toEqual(expected);
  });
});

it('catches up a quarter of a second at most, and not at all after a pause', () => {
  const runner = createRunner(tugOf([CHILD, 'ghost']).rules, [], () => undefined, 0);
  runner.advance(60_000);
  expect(runner.state.tick).toBe(15);
  runner.skipTo(90_000);
  runner.advance(90_100);
  expect(runner.state.tick).toBe(21);
});
