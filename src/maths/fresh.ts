import { pick, wholeBetween, type Random } from '../core/random';
import type { Answer, Question } from './question';

/** Few enough to be bounded, and enough that a big pool is almost never searched whole. */
const PROBES = 12;

/**
 * Whether a question may come next from a pool of this size: it has not been asked in the present
 * pass through the pool, and does not follow itself.
 */
export function freshnessAfter(
  answers: readonly Answer[],
  poolSize: number,
): (question: Question) => boolean {
  const asked = answers.slice(-Math.max(1, answers.length % poolSize));
  const texts = new Set(asked.map(({ question }) => question.text));
  return (question) => !texts.has(question.text);
}

/** An even draw among the items that pass, or undefined when none does. */
export function drawWhere<T>(
  random: Random,
  pool: readonly T[],
  passes: (item: T) => boolean,
): T | undefined {
  for (let probe = 0; probe < PROBES; probe++) {
    const item = pool[wholeBetween(random, [0, pool.length - 1])];
    if (item !== undefined && passes(item)) return item;
  }
  const passing = pool.filter(passes);
  return passing.length > 0 ? pick(random, passing) : undefined;
}

/** A fresh question of the pool, and where possible one whose fact has not come up either. */
export function drawFresh<Q extends Question>(
  random: Random,
  pool: readonly Q[],
  answers: readonly Answer[],
): Q {
  const isFresh = freshnessAfter(answers, pool.length);
  const facts = new Set(answers.map(({ question }) => question.fact));
  return (
    drawWhere(random, pool, (question) => isFresh(question) && !facts.has(question.fact)) ??
    drawWhere(random, pool, isFresh) ??
    pick(random, pool)
  );
}
