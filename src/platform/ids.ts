let made = 0;

// `getRandomValues`, unlike `randomUUID`, is there on plain http too.
const randomWords = (count: number): number[] => [
  ...crypto.getRandomValues(new Uint32Array(count)),
];

const launch = randomWords(2)
  .map((word) => word.toString(36).padStart(7, '0'))
  .join('');

/** Unique across devices. The ids of one launch sort in the order they were made. */
export function newId(): string {
  return launch + (made++).toString(36).padStart(4, '0');
}

export function newSeed(): number {
  return randomWords(1)[0] ?? 0;
}
