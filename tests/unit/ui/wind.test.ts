import { expect, test } from 'vitest';
import { AT_REST, blow, BREEZE, liveliness } from '../../../src/ui/scenery/wind';

/** Every frame of a gust of one second, and of the second after it. */
function gust(least: number) {
  const moments = [AT_REST];
  for (let frame = 1; frame <= 120; frame++)
    moments.push(blow(moments[frame - 1], 1 / 60, 1 - frame / 60, least));
  return moments;
}

test('a gust rises and falls with no jolt', () => {
  const winds = gust(0).map(({ wind }) => wind);
  expect(Math.max(...winds)).toBe(1);
  for (const [frame, wind] of winds.slice(1).entries())
    expect(Math.abs(wind - winds[frame])).toBeLessThan(0.12);
});

test('scenery that rests is at a standstill when its gust ends', () => {
  const moments = gust(0);
  expect(moments[120]).toEqual(moments[60]);
  expect(liveliness(moments[60])).toBe(0);
});

test('in a breeze, slow things keep time and flying things dawdle', () => {
  const moments = gust(BREEZE);
  expect(moments[120].seconds - moments[60].seconds).toBeCloseTo(1);
  expect(moments[120].blown - moments[60].blown).toBeCloseTo(BREEZE);
});
