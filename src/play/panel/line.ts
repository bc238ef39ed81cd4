import type { Answering } from '../../answering/answering';
import { showMaths, showSolution } from '../../language/notation';
import { say } from '../../language/say';
import { showNumber } from '../../maths/expression';
import { simplestFor } from '../../maths/simplest';
import type { Answer } from '../../maths/question';
import { briefCorrection } from './correction';

/** The line under a sum. Its kind is its test id. */
export interface Line {
  readonly kind: 'correction' | 'again' | 'simplest';
  readonly text: string;
}

export function againLine({ why, entry }: NonNullable<Answering['again']>): string {
  return say({ code: `again.${why}`, values: { entry: showMaths(entry) } });
}

/** `6/8 = 3/4`, or nothing for an answer that is as simple as it can be. */
export function simplestLine({ question, entry }: Answer): string {
  const simplest = simplestFor(question, entry);
  return simplest === undefined ? '' : showMaths(`${entry} = ${showNumber(simplest)}`);
}

/** `movedOn`: another question has been asked since the last answer. */
export function lineOf(side: Answering, secret: boolean, movedOn: boolean): Line | undefined {
  if (side.open && side.again) return { kind: 'again', text: againLine(side.again) };
  const last = side.answers.at(-1);
  if (!last || secret) return undefined;
  if (last.right) {
    const text = simplestLine(last);
    return text ? { kind: 'simplest', text } : undefined;
  }
  // "How many? → 4" would be taken for the answer to the next picture.
  const { question } = last;
  const isOfPicture = question.figure ?? (question.kind === 'choice' && question.figures);
  if (isOfPicture && movedOn) return undefined;
  // Its question is still on show, just above.
  const isTold = question.figure && question.prompt === 'told';
  const text = isTold
    ? say('panel.answerIs', { solution: showSolution(question) })
    : briefCorrection(question);
  return { kind: 'correction', text };
}
