import { pick, type Random } from '../core/random';
import { evaluate, operate, type Expression } from './expression';
import { MAX_DIGITS, type TypedQuestion } from './question';

/** A wrong answer that a child might give. It is never the right one. */
export function typicalMistake(random: Random, { answer, sum }: TypedQuestion): number {
  const isUsable = (value: number): boolean =>
    value !== answer &&
    Math.abs(value) < 10 ** MAX_DIGITS &&
    // A child who is asked for no negative number does not offer one.
    (value >= 0 || answer < 0);
  const kinds = [
    sum === undefined ? [] : [leftToRight(sum)],
    sum === undefined ? [] : withOneSlip(sum),
    [-answer],
    [answer - 2, answer - 1, answer + 1, answer + 2],
  ]
    .map((values) => values.filter(isUsable))
    .filter((values) => values.length > 0);
  return pick(random, pick(random, kinds));
}

/** `2 + 3 × 4` read as `(2 + 3) × 4`. */
function leftToRight(sum: Expression): number {
  if (typeof sum === 'number' || typeof sum.right === 'number') return evaluate(sum);
  const { left, op, right } = sum.right;
  return evaluate({ op, left: { ...sum, right: left }, right });
}

/** What the sum comes to when one step lands on a neighbouring multiple or drops a carry. */
function withOneSlip(sum: Expression): number[] {
  if (typeof sum === 'number') return [];
  const [left, right, value] = [evaluate(sum.left), evaluate(sum.right), evaluate(sum)];
  const slips = {
    '×': [value - left, value + left, value - right, value + right],
    '÷': [value - 1, value + 1],
    '+': (left % 10) + (right % 10) >= 10 ? [value - 10] : [],
    '−': left > right && left % 10 < right % 10 ? [value + 10] : [],
  };
  return [
    ...slips[sum.op],
    ...withOneSlip(sum.left).map((slip) => operate(slip, sum.op, right)),
    ...withOneSlip(sum.right).map((slip) => operate(left, sum.op, slip)),
  ];
}
