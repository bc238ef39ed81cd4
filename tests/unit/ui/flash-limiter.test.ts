import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { mayFlash } from '../../../src/ui/flash-limiter';

let clock = 0;

/** Which of these moments, counted from a long calm, are granted a flash. */
function granted(moments: readonly number[]): number[] {
  const start = clock + 10_000;
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
  return moments.filter((moment) => {
    clock = start + moment;
    return mayFlash();
  });
}

afterEach(() => vi.restoreAllMocks());

test('no second holds four flashes, even if one is painted 100 ms late', () => {
  const waits = fc.array(fc.integer({ min: 0, max: 120 }), { minLength: 150, maxLength: 200 });
  fc.assert(
    fc.property(waits, (gaps) => {
      let moment = 0;
      const flashes = granted(gaps.map((gap) => (moment += gap)));
      expect(flashes.length).toBeGreaterThan(3);
      flashes.slice(3).forEach((fourth, first) => {
        expect(fourth - ((flashes[first] ?? NaN) + 100)).toBeGreaterThan(1000);
      });
    }),
    { seed: 1 },
  );
});

test('all eight flashes of a victory pass, with timers up to 100 ms late', () => {
  const lateness = fc.array(fc.integer({ min: 0, max: 100 }), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(lateness, (late) => {
      expect(granted(late.map((by, flash) => flash * 500 + by))).toHaveLength(8);
    }),
    { seed: 1 },
  );
});

test('a refusal does not put off the next flash', () => {
  expect(granted([0, 0, 200, 360, 400])).toEqual([0, 400]);
});
