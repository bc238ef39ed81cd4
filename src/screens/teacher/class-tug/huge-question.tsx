import { Index, Show, type JSX } from 'solid-js';
import { sayMaths, showChoice, showQuestion, showSolution } from '../../../language/notation';
import { directionOf } from '../../../language/runs';
import { spoken } from '../../../language/spoken';
import { plainSumOf } from '../../../maths/plain-sum';
import type { ChoiceQuestion, Question } from '../../../maths/question';
import { FigureView } from '../../../play/figure-view';
import { choiceLetter } from '../../../play/panel/lettering';
import { Icon } from '../../../ui/icon';
import { Maths } from '../../../ui/maths';

/** As large as its length allows. It is sized with its answer in, so that showing that moves nothing. */
export function HugeQuestion(props: { question: Question; isRevealed: boolean }): JSX.Element {
  const text = (): string => showQuestion(props.question);
  const solution = (): string => showSolution(props.question);
  const choice = (): ChoiceQuestion | undefined =>
    props.question.kind === 'choice' ? props.question : undefined;
  const isPictured = (): boolean => Boolean(props.question.figure ?? choice()?.figures);
  return (
    <div class="huge-question" data-pictured={isPictured()} data-choice={Boolean(choice())}>
      <Show when={props.question.prompt !== 'told' && props.question.tells}>
        {(tells) => (
          <p class="huge-tells">
            <Maths text={sayMaths(tells())} />
          </p>
        )}
      </Show>
      <Show when={props.question.figure}>
        {(figure) => (
          <div class="huge-figure">
            <FigureView figure={figure()} />
          </div>
        )}
      </Show>
      <p
        class="huge-sum"
        dir={directionOf(text())}
        aria-hidden="true"
        data-worded={['told', 'words'].includes(props.question.prompt)}
        style={{ '--letters': text().length + (choice() ? 0 : solution().length + 4) }}
      >
        <span
          data-testid="question"
          data-sum={plainSumOf(props.question)}
          dir={directionOf(text())}
        >
          <Maths text={text()} />
        </span>
        <Show when={!choice()}>
          <Show when={props.question.prompt === 'sum'}>=</Show>
          <b
            class="huge-answer"
            data-revealed={props.isRevealed}
            style={{ '--typed': solution().length }}
          >
            <Maths text={props.isRevealed ? solution() : '?'} />
          </b>
        </Show>
      </p>
      <p class="unseen" aria-live="polite">
        {spoken(props.isRevealed ? solution() : text())}
      </p>
      <Show when={choice()}>
        {(asked) => <Choices question={asked()} isRevealed={props.isRevealed} />}
      </Show>
    </div>
  );
}

/** Lettered, so that a child can call one out. */
function Choices(props: { question: ChoiceQuestion; isRevealed: boolean }): JSX.Element {
  const isRight = (index: number): boolean =>
    props.isRevealed && props.question.right.includes(index);
  return (
    <ol
      class="huge-choices"
      data-pictured={Boolean(props.question.figures)}
      style={{ '--letters': props.question.choices.join('').length }}
    >
      <Index each={props.question.choices}>
        {(choice, index) => (
          <li data-right={props.isRevealed ? isRight(index) : undefined}>
            <small>{isRight(index) ? <Icon name="check" /> : choiceLetter(index)}</small>
            <Show
              when={props.question.figures?.[index]}
              fallback={<Maths text={showChoice(props.question, choice())} />}
            >
              {(figure) => (
                <div class="huge-figure">
                  <FigureView figure={figure()} />
                </div>
              )}
            </Show>
          </li>
        )}
      </Index>
    </ol>
  );
}
