import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** A file recorded from a release. It is never edited or recorded again. */
export function frozen(name: string, release = 1) {
  const file = new URL(`../../fixtures/release-${release}/${name}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** Stands for a list that is too long to keep. */
export function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);
}
