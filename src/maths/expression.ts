export const OPERATIONS = ['+', '−', '×', '÷'] as const;
export type Operation = (typeof OPERATIONS)[number];

export interface Sum {
  readonly op: Operation;
  readonly left: Expression;
  readonly right: Expression;
}

export type Expression = number | Sum;

function bindsTightly(op: Operation): boolean {
  return op === '×' || op === '÷';
}

export function secondGoesFirst(first: Operation, second: Operation): boolean {
  return bindsTightly(second) && !bindsTightly(first);
}

/** `a first b second c`, with the usual precedence. */
export function twoStepSum(
  a: number,
  first: Operation,
  b: number,
  second: Operation,
  c: number,
): Sum {
  return secondGoesFirst(first, second)
    ? { op: first, left: a, right: { op: second, left: b, right: c } }
    : { op: second, left: { op: first, left: a, right: b }, right: c };
}

/** One operation in exact integers. NaN when the result is not a whole number. */
export function operate(left: number, op: Operation, right: number): number {
  const value =
    op === '+'
      ? left + right
      : op === '−'
        ? left - right
        : op === '×'
          ? left * right
          : left % right === 0
            ? left / right
            : NaN;
  // Adding 0 turns −0 into 0.
  return Number.isSafeInteger(value) ? value + 0 : NaN;
}

/** NaN when any step is not a whole number. */
export function evaluate(expression: Expression): number {
  if (typeof expression === 'number') return expression;
  return operate(evaluate(expression.left), expression.op, evaluate(expression.right));
}

/** With a real minus sign, which is as wide as a plus and is read aloud properly. */
export function showNumber(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

/** With only the brackets that the usual precedence needs. */
export function show(expression: Expression): string {
  if (typeof expression === 'number') return showNumber(expression);
  const { left, op, right } = expression;
  const leftIsLooser = typeof left !== 'number' && bindsTightly(op) && !bindsTightly(left.op);
  const rightWouldSplit =
    typeof right === 'number' ? right < 0 : bindsTightly(op) || !bindsTightly(right.op);
  return `${bracketed(left, leftIsLooser)} ${op} ${bracketed(right, rightWouldSplit)}`;
}

function bracketed(expression: Expression, needed: boolean): string {
  return needed ? `(${show(expression)})` : show(expression);
}

/** One step at a time: `2 + 3 × 4 = 2 + 12 = 14`. */
export function working(expression: Expression): string {
  if (typeof expression === 'number') return show(expression);
  return `${show(expression)} = ${working(afterOneStep(expression))}`;
}

function afterOneStep(sum: Sum): Expression {
  if (typeof sum.left !== 'number') return { ...sum, left: afterOneStep(sum.left) };
  if (typeof sum.right !== 'number') return { ...sum, right: afterOneStep(sum.right) };
  return evaluate(sum);
}
