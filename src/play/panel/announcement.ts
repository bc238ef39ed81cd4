import type { Answering } from '../../answering/answering';
import {
  sayMaths,
  showChoice,
  showCorrection,
  showQuestion,
  showSolution,
} from '../../language/notation';
import { say } from '../../language/say';
import { spoken } from '../../language/spoken';
import type { Answer, Question } from '../../maths/question';
import { choiceLetter, isLettered } from './lettering';
import { againLine, simplestLine } from './line';

/** What a screen reader says of a side: its open question, or how its last answer went. */
export function announcement(side: Answering, secret: boolean): string {
  const { open, question, again, answers } = side;
  if (open && again) return spoken(againLine(again));
  if (open && question) return [...asked(question), ...choicesOf(question)].map(spoken).join('. ');
  const last = answers.at(-1);
  if (!last || secret || side.abandoned) return '';
  if (last.right) return spoken(`${say('panel.right')} ${simplestLine(last)}`);
  const correction = spoken(showCorrection(last.question));
  return say(last.timedOut ? 'panel.timeUp' : 'panel.wrong', { correction });
}

/** What a voice reads to a child who can see the choices: only those in words need reading. */
export function reading({ question, again }: Answering): string {
  if (!question) return '';
  if (again) return spoken(againLine(again));
  const choices = question.prompt === 'words' ? choicesOf(question) : [];
  return [...asked(question), ...choices].map(spoken).join('. ');
}

/** What it says after a miss. */
export function readingOfMiss({ question }: Answer): string {
  return say('panel.answerIs', { solution: spoken(showSolution(question)) });
}

function asked(question: Question): string[] {
  const { tells, prompt } = question;
  return [...(tells && prompt !== 'told' ? [sayMaths(tells)] : []), showQuestion(question)];
}

/** Pictures are left to their buttons: the text behind one may be the answer. */
function choicesOf(question: Question): string[] {
  if (question.kind !== 'choice' || question.figures) return [];
  return question.choices
    .map((choice) => showChoice(question, choice))
    .map((choice, index) =>
      isLettered(question)
        ? say('panel.letteredChoice', { letter: choiceLetter(index), choice })
        : say('panel.choice', { number: index + 1, choice }),
    );
}
