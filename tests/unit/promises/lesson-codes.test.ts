import { describe, expect, it } from 'vitest';
import { frozen } from './frozen';
import { codeFor, meaningOf } from './product';

describe.each([
  { release: 1, fewest: 201 },
  { release: 2, fewest: 100 },
])('the codes of release $release', ({ release, fewest }) => {
  // A row holds one value for each column. A dash is a choice that the code leaves alone.
  const { columns, codes } = frozen('lesson-codes', release);
  const lessons = Object.entries(codes).map(([code, row]) => {
    const pairs = row.map((value, at) => [columns[at], value]);
    return { code, meaning: Object.fromEntries(pairs.filter(([, value]) => value !== '-')) };
  });

  it('are read as the same game and choices', () => {
    expect(lessons.length).toBeGreaterThanOrEqual(fewest);
    expect(lessons.map(({ code }) => ({ code, meaning: meaningOf(code) }))).toEqual(lessons);
  });

  it('are made again from those choices', () => {
    expect(lessons.map(({ meaning }) => ({ code: codeFor(meaning), meaning }))).toEqual(lessons);
  });
});
