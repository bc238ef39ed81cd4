import { createMemo, createSignal, Show, untrack, type JSX } from 'solid-js';
import { say } from '../../language/say';
import { isMiss, type Question } from '../../maths/question';
import { isTaught, teach, type Taught } from '../../maths/teaching';
import { Icon } from '../../ui/icon';
import { isAnsweringEvent, type AnyMatch } from '../match';
import type { HelpEnding } from './show-me';
import { ShowMeDialog } from './show-me-dialog';

/** Show me in a match with no timer, where the turn waits: at a tap, and at a fact's second miss. */
export function HelpInTurn(props: { match: AnyMatch; side: number }): JSX.Element {
  const { match, side } = untrack(() => ({ ...props }));
  const { past, readAloud } = match.host.contenders[side] ?? {};
  /** `entry` is the miss that it explains. Without one, it is of the open question. */
  const [shown, setShown] = createSignal<{ taught: Taught; entry?: string }>();
  const asked = createMemo(() => {
    const { open, question } = match.answering(side) ?? {};
    return open && !match.paused() && question ? question : undefined;
  });

  function show(question: Question, entry?: string): void {
    const taught = isTaught(question) && teach(question, past);
    if (!taught || shown()) return;
    if (entry === undefined) match.noteHelp(side, false);
    setShown({ taught, entry });
  }

  function end(ending: HelpEnding): void {
    if (ending === 'solved' && shown()?.entry === undefined) match.noteHelp(side, true);
    setShown(undefined);
  }

  const missed = new Set<string>();
  // eslint-disable-next-line solid/reactivity -- it is an event handler
  match.onEvent((event) => {
    if (!isAnsweringEvent(event) || event.kind !== 'answered' || event.side !== side) return;
    const { question, entry } = event.answer;
    if (!isMiss(event.answer)) return;
    if (missed.has(question.fact) || past?.wasMissed(question.fact)) show(question, entry);
    missed.add(question.fact);
  });

  return (
    <>
      <button
        class="button plain round"
        aria-label={say('help.showMe')}
        aria-disabled={!asked()}
        onClick={({ currentTarget }) => {
          // Focus would come back here, and turn the next Enter into more help.
          currentTarget.blur();
          const question = asked();
          if (question) show(question);
        }}
      >
        <Icon name="lamp" />
      </button>
      <Show when={shown()} keyed>
        {({ taught, entry }) => (
          <ShowMeDialog taught={taught} entry={entry} readAloud={readAloud} onEnd={end} />
        )}
      </Show>
    </>
  );
}
