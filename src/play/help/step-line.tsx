import { Show, type JSX } from 'solid-js';
import { showMaths, showSolution } from '../../language/notation';
import type { Question } from '../../maths/question';
import { Icon } from '../../ui/icon';
import { Maths } from '../../ui/maths';
import { EntryView } from '../panel/entry-view';
import { isOver, type Attempt } from './attempt';

interface StepLineProps {
  readonly line?: string;
  readonly question: Question;
  /** Given at the last step. */
  readonly attempt?: Attempt;
}

/** A step's maths. At the last step the child's entry stands in its gap, or alone if it has none. */
export function StepLine(props: StepLineProps): JSX.Element {
  const parts = (): string[] => (props.line ?? '').split('?').map(showMaths);
  // A gap in a fraction is drawn there, and the entry beside it.
  const isInFraction = (): boolean => /\/\?|\?\//.test(props.line ?? '');
  const filling = (): string =>
    props.attempt && isOver(props.attempt) ? showSolution(props.question) : '?';
  const hasBox = (): boolean => props.question.kind === 'typed' || parts().length > 1;
  return (
    <div
      class="show-me-line"
      dir="ltr"
      aria-hidden={!props.attempt}
      data-active="true"
      style={{ '--letters': (props.line?.length ?? 0) + (props.attempt ? 4 : 0) }}
    >
      <Maths text={isInFraction() ? parts().join(filling()) : (parts()[0] ?? '')} />
      <Show when={hasBox() && props.attempt}>
        {(attempt) => (
          <span
            class="entry-box"
            data-verdict={attempt().result}
            data-apart={isInFraction() || parts().length === 1}
          >
            <EntryView entry={attempt().entry} />
            <Show when={attempt().result === 'right'}>
              <Icon name="check" />
            </Show>
          </span>
        )}
      </Show>
      <Maths text={isInFraction() ? '' : (parts()[1] ?? '')} />
    </div>
  );
}
