import { resultOf } from './expression';
import { areSame } from './marking';
import { plainTextOf } from './plain-text';
import type { Question } from './question';

/** A question's `data-sum`. Only where the answer is the sum's value, which `3 r 2` is not. */
export function plainSumOf(question: Question | null): string | undefined {
  if (question?.kind !== 'typed' || question.sum === undefined) return undefined;
  return areSame(question.answer, resultOf(question.sum)) ? plainTextOf(question.sum) : undefined;
}
