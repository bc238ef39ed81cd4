/** A seeded stream: each call gives its next number in [0, 1). */
export type Random = () => number;

/**
 * The stream that a seed and a name pick, such as `(seed, 'questions', side, turn)`.
 * Streams of different names are independent, so rain cannot change a sum.
 */
export function randomStream(...name: readonly (string | number)[]): Random {
  let state = 0x811c9dc5;
  for (const character of name.join('/')) {
    state = scramble(state ^ character.charCodeAt(0));
  }
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return scramble(state) / 2 ** 32;
  };
}

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

export type Range = readonly [low: number, high: number];

export function between(random: Random, [low, high]: Range): number {
  return low + random() * (high - low);
}

/** Both ends can come up. */
export function wholeBetween(random: Random, [low, high]: Range): number {
  return low + Math.floor(random() * (high - low + 1));
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return pickWeighted(random, items, () => 1);
}

export function pickWeighted<T>(
  random: Random,
  items: readonly T[],
  weightOf: (item: T) => number,
): T {
  const weights = items.map(weightOf);
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
  const index = weights.findIndex((weight) => (left -= weight) < 0);
  const item = items.at(index);
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}
