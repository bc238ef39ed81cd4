import type { Answer, Question, QuestionSource } from '../../src/maths/question';

/** What a source asks of someone who gets everything right. */
export function drawFrom(source: QuestionSource, count: number): Question[] {
  const answers: Answer[] = [];
  while (answers.length < count) {
    const question = source(answers);
    answers.push({
      question,
      entry: '',
      right: true,
      ms: 1000,
      timedOut: false,
      interrupted: false,
    });
  }
  return answers.map(({ question }) => question);
}
