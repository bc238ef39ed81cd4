import { evaluate, OPERATIONS, show, showNumber, twoStepSum, working } from './expression';
import type { Expression, Sum } from './expression';
import type { QuestionTopic } from './topics';

interface Asked {
  readonly topic: QuestionTopic;
  /** As it is shown: `7 × 8`, `6 × ? = 42` or a teacher's own words. */
  readonly text: string;
  /** What it practises. `6 × 7`, `7 × 6` and `6 × ? = 42` are all the fact `6 × 7`. */
  readonly fact: string;
  /** The line shown after a miss. */
  readonly correction: string;
}

export interface TypedQuestion extends Asked {
  readonly kind: 'typed';
  readonly answer: number;
  /** Present when the text is just this sum, so that "= ?" can follow it. */
  readonly sum?: Expression;
}

export interface ChoiceQuestion extends Asked {
  readonly kind: 'choice';
  /** Two to four, in the order of their buttons. */
  readonly choices: readonly string[];
  /** Indexes of the right ones. */
  readonly right: readonly number[];
}

export type Question = TypedQuestion | ChoiceQuestion;

export interface Answer {
  readonly question: Question;
  /** What was typed or chosen. A time-out keeps whatever had been typed. */
  readonly entry: string;
  readonly right: boolean;
  readonly ms: number;
  readonly timedOut: boolean;
  /** Answered across a pause, so `ms` says nothing of speed. */
  readonly interrupted: boolean;
}

/**
 * One side's stream of questions: given its answers so far in the match, the next one.
 * It keeps no state of its own, so a stored match goes on exactly where it stood.
 */
export type QuestionSource = (answers: readonly Answer[]) => Question;

/** The longest answer that can be typed. */
export const MAX_DIGITS = 9;

export function sumQuestion(topic: QuestionTopic, sum: Expression): TypedQuestion {
  return {
    kind: 'typed',
    topic,
    text: show(sum),
    fact: factOf(sum),
    correction: working(sum),
    answer: evaluate(sum),
    sum,
  };
}

/** The sum as shown, with the smaller number first where the order makes no difference. */
export function factOf(sum: Expression): string {
  if (typeof sum === 'number') return show(sum);
  const { left, op, right } = sum;
  const swaps = (op === '+' || op === '×') && typeof left === 'number' && typeof right === 'number';
  return show(swaps && left > right ? { op, left: right, right: left } : sum);
}

/** A fact of one or two steps read back as a sum. The record keeps only its text. */
export function sumOfFact(fact: string): Sum | undefined {
  const parts = /^(\d{1,4}) (.) (\d{1,4})(?: (.) (\d{1,4}))?$/.exec(fact);
  if (!parts) return undefined;
  const [a, b, c] = [Number(parts[1]), Number(parts[3]), Number(parts[5])];
  const [first, second] = [parts[2], parts[4]].map((sign) => OPERATIONS.find((op) => op === sign));
  if (!first) return undefined;
  if (!second) return parts[4] ? undefined : { op: first, left: a, right: b };
  return twoStepSum(a, first, b, second, c);
}

/** The right answer alone, as text. */
export function solutionOf(question: Question): string {
  if (question.kind === 'typed') return showNumber(question.answer);
  return question.choices.filter((_, index) => question.right.includes(index)).join(' or ');
}
