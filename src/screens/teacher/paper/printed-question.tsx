import { Index, Show, type JSX } from 'solid-js';
import { sayMaths, showMaths, showQuestion, showSolution } from '../../../language/notation';
import { listed } from '../../../language/formats';
import { directionOf } from '../../../language/runs';
import { say } from '../../../language/say';
import type { Figure } from '../../../maths/figures/figure';
import { plainSumOf } from '../../../maths/plain-sum';
import type { ChoiceQuestion, Question } from '../../../maths/question';
import { FigureView } from '../../../play/figure-view';
import { choiceLetter, isLettered } from '../../../play/panel/lettering';
import { Maths } from '../../../ui/maths';
import './printed-question.css';

const choiceIn = (question: Question): ChoiceQuestion | undefined =>
  question.kind === 'choice' ? question : undefined;

/** Pictures to choose among go by their letters. */
export function keyTo(question: Question): string {
  const choice = choiceIn(question);
  return choice?.figures ? listed(choice.right.map(choiceLetter), 'or') : showSolution(question);
}

function Drawn(props: { figure: Figure | undefined }): JSX.Element {
  return (
    <Show when={props.figure}>
      {(figure) => (
        <div class="printed-figure" inert>
          <FigureView figure={figure()} />
        </div>
      )}
    </Show>
  );
}

/** A question with room to write its answer, or choices to ring. */
export function PrintedQuestion(props: { question: Question }): JSX.Element {
  const text = (): string => showQuestion(props.question);
  const isWorded = (): boolean => ['told', 'words'].includes(props.question.prompt);
  return (
    <div class="printed-question">
      <Show when={props.question.prompt !== 'told' && props.question.tells}>
        {(tells) => (
          <p class="printed-tells">
            <Maths text={sayMaths(tells())} />
          </p>
        )}
      </Show>
      <Drawn figure={props.question.figure} />
      <p class="printed-sum" data-worded={isWorded()} dir={directionOf(text())}>
        <span data-testid="question" data-sum={plainSumOf(props.question)}>
          <Maths text={text()} />
        </span>
        <Show when={!choiceIn(props.question)}>
          {props.question.prompt === 'sum' && ' ='} <span class="printed-blank" />
        </Show>
      </p>
      <Show when={choiceIn(props.question)}>
        {(choice) => (
          <>
            <ul
              class="printed-choices"
              data-pictured={Boolean(choice().figures)}
              data-worded={props.question.prompt === 'words'}
            >
              <Index each={choice().choices}>
                {(one, at) => (
                  <li>
                    <Show when={choice().figures || isLettered(choice())}>
                      <b>{choiceLetter(at)} </b>
                    </Show>
                    <Show when={choice().figures} fallback={<Maths text={showMaths(one())} />}>
                      <Drawn figure={choice().figures?.[at]} />
                    </Show>
                  </li>
                )}
              </Index>
            </ul>
            <p class="printed-tells">{say('worksheet.ring')}</p>
          </>
        )}
      </Show>
    </div>
  );
}
