import { wholesIn } from '../core/numbers';
import type { Operation } from './expression';
import { sumQuestion, type TypedQuestion } from './question';
import { TOP_TABLE, type SingleStepLevel, type Topic } from './topics';

interface SingleStep {
  readonly op: Operation;
  readonly left: number;
  readonly right: number;
}

const WITHIN = { add10: 10, add20: 20, add100: 100 } as const;

/** Every question of a single-step topic, each text once. */
export function singleStepQuestions(level: SingleStepLevel, topic: Topic): TypedQuestion[] {
  const sums = level === 'tables' ? tableSums(topic) : sumsWithin(WITHIN[level]);
  const questions = sums.flatMap((sum) =>
    topic.missing ? missingNumberQuestions(level, sum) : sumQuestion(level, sum),
  );
  return [...new Map(questions.map((question) => [question.text, question])).values()];
}

function sumsWithin(top: number): SingleStep[] {
  return wholesIn([1, top]).flatMap((left) => [
    ...wholesIn([1, top - left]).map((right): SingleStep => ({ op: '+', left, right })),
    ...wholesIn([1, left]).map((right): SingleStep => ({ op: '−', left, right })),
  ]);
}

function tableSums({ tables, ops, upToTen }: Topic): SingleStep[] {
  return tables.flatMap((table) =>
    wholesIn([1, upToTen ? 10 : TOP_TABLE]).flatMap((times) =>
      ops.flatMap((op): SingleStep[] =>
        op === 'mul'
          ? [
              { op: '×', left: times, right: table },
              { op: '×', left: table, right: times },
            ]
          : // Nothing divides by 0, so the 0 table shares nothing out instead.
            [{ op: '÷', left: table * times, right: table || times }],
      ),
    ),
  );
}

/** Leaves out those that any number would answer, such as `0 × ? = 0`. */
function missingNumberQuestions(level: SingleStepLevel, sum: SingleStep): TypedQuestion[] {
  const { left, op, right } = sum;
  const { fact, correction, answer: result } = sumQuestion(level, sum);
  const hiding = (answer: number, shown: string): TypedQuestion => ({
    kind: 'typed',
    topic: level,
    text: `${shown} = ${result}`,
    fact,
    correction,
    answer,
  });
  return [
    ...(right === 0 ? [] : [hiding(left, `? ${op} ${right}`)]),
    ...(left === 0 ? [] : [hiding(right, `${left} ${op} ?`)]),
  ];
}
