import { describe, expect, it } from 'vitest';
import { FOUR_CHOICES, playOut, tugOf } from '../../support/simulate';

/** A rival's answers over many matches, each with the milliseconds at which its keys were pressed. */
function watch(rival, options) {
  const turns = [];
  for (let seed = 0; turns.length < 1500; seed++) {
    let keys = [];
    playOut(tugOf([{ right: 0.9, seconds: 3 }, rival], { seed, ...options }), (state, events) => {
      for (const event of events.filter(({ side }) => side === 1)) {
        if (event.kind === 'asked') keys = [];
        if (event.kind === 'pressed')
          keys.push(((state.tick - state.sides[1].askedAt) * 1000) / 60);
        if (event.kind === 'answered') turns.push({ ...event.answer, keys });
      }
      return false;
    });
  }
  return turns;
}

const TICK = 1000 / 60;
const within = (value, [low, high]) => value > low - TICK && value < high + TICK;
const accuracyOf = (turns) => turns.filter(({ right }) => right).length / turns.length;

describe.each([
  ['ghost', 0.4, [1000, 1500], [7000, 9500]],
  ['spirit', 0.7, [800, 1300], [4500, 7000]],
  ['scholar', 0.95, [600, 1000], [2500, 4000]],
])('%s', (rival, accuracy, turnMs, thinkMs) => {
  it('thinks, types and submits in its time, and is right as often as it should be', () => {
    const turns = watch(rival, { topic: { level: 'blitz' } });
    expect(Math.abs(accuracyOf(turns) - accuracy)).toBeLessThan(0.035);
    for (const { keys, entry, ms } of turns) {
      const typed = keys.slice(0, -1);
      expect(typed).toHaveLength(entry.length);
      expect(typed[0]).toBe(300);
      expect(typed.slice(1).every((at, index) => within(at - typed[index], [100, 200]))).toBe(true);
      expect(within(ms, [turnMs[0], Math.max(turnMs[1], typed.at(-1) + 200)])).toBe(true);
    }
  });

  it('thinks longer in live play, picks among choices, and never times out', () => {
    const turns = watch(rival, { play: 'live', pool: FOUR_CHOICES, timer: 5 });
    expect(Math.abs(accuracyOf(turns) - accuracy)).toBeLessThan(0.035);
    expect(turns.filter(({ keys, timedOut }) => timedOut || !within(keys[0], thinkMs))).toEqual([]);
  });
});
