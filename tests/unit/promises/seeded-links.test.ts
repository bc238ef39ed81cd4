import { describe, expect, it } from 'vitest';
import { digestOf, frozen } from './frozen';
import { askedBy, typedByRival } from './product';

const sets = frozen('sets');
const { spelled, digested } = frozen('questions');
const allRight = () => true;

describe('a seeded link asks what it asked in the first release', () => {
  it.each(Object.entries(spelled))('%s', async (link, sides) => {
    const count = sides[0].length;
    expect(await askedBy(link, sets, count, allRight)).toEqual(sides);
    expect(await askedBy(link, sets, count, (turn) => turn % 3 === 0)).toEqual(sides);
  });

  it.each(Object.entries(digested.links))('%s, with more seeds', async (link, digests) => {
    const asked = digested.seeds.map((seed) =>
      askedBy(`${link}&seed=${seed}`, sets, digested.count, allRight),
    );
    expect((await Promise.all(asked)).map(digestOf)).toEqual(digests);
  });
});

describe('a seeded link asks what it asked in the second release', () => {
  it.each(Object.entries(frozen('questions', 2)))('%s', async (link, firstAndDigest) => {
    const asked = await askedBy(link, [], 12, allRight);
    expect([asked[0][0], digestOf(asked)]).toEqual(firstAndDigest);
  });
});

describe('a classic rival types what it typed in the first release', () => {
  it.each(Object.entries(frozen('rival-keys')))('%s', async (link, keys) => {
    expect(await typedByRival(link, sets, keys.length)).toEqual(keys);
  });
});
