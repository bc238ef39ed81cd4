import { createMemo, Show, type JSX } from 'solid-js';
import { sayMaths, showQuestion } from '../../language/notation';
import { directionOf } from '../../language/runs';
import { plainSumOf } from '../../maths/plain-sum';
import type { Question } from '../../maths/question';
import { Icon } from '../../ui/icon';
import { Maths } from '../../ui/maths';
import { FigureView } from '../figure-view';
import { EntryView } from './entry-view';
import './question-view.css';

export type Verdict = 'right' | 'wrong';

export interface QuestionViewProps {
  /** Null before the first is asked. */
  readonly question: Question | null;
  /** Keeps the question out of sight, as during a pause. */
  readonly concealed?: boolean;
  /** What has been typed or chosen, as the record spells it. */
  readonly entry?: string;
  readonly verdict?: Verdict;
}

/**
 * A question, its picture and the box for its answer. Its size is the `--sum-size` of whatever
 * holds it, and its picture is at least `--figure-height` high.
 */
export function QuestionView(props: QuestionViewProps): JSX.Element {
  const shown = createMemo(() => (props.concealed ? null : props.question));
  const text = createMemo(() => {
    const question = shown();
    return question ? showQuestion(question) : '';
  });
  const tells = (): string | undefined => {
    const question = shown();
    return question?.tells && question.prompt !== 'told' ? sayMaths(question.tells) : undefined;
  };
  return (
    <div class="question-view" data-prompt={props.question?.prompt}>
      <Show when={tells()}>
        {(words) => (
          <p class="question-tells">
            <Maths text={words()} />
          </p>
        )}
      </Show>
      <Show when={props.question?.figure}>
        <div class="question-figure">
          <Show when={shown()?.figure}>{(figure) => <FigureView figure={figure()} />}</Show>
        </div>
      </Show>
      <div class="panel-sum" dir={directionOf(text())} style={{ '--letters': text().length }}>
        <span
          class="question"
          data-testid="question"
          dir={directionOf(text())}
          data-sum={plainSumOf(shown())}
        >
          <Maths text={text()} />
        </span>
        <Show when={shown()?.kind === 'typed' && shown()?.prompt === 'sum'}>
          <span aria-hidden="true">=</span>
        </Show>
        <span
          class="entry-box"
          data-verdict={props.verdict}
          data-chosen={props.question?.kind === 'choice'}
        >
          <EntryView entry={props.entry ?? ''} />
          <Show when={props.verdict}>
            <Icon name={props.verdict === 'right' ? 'check' : 'miss'} />
          </Show>
        </span>
      </div>
    </div>
  );
}
