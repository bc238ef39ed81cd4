import { batch, createSignal, Match, Switch, type JSX } from 'solid-js';
import { replacesLesson } from '../../../device/pin';
import { lesson, setLesson } from '../../../device/preferences';
import { route } from '../../../device/route';
import { say } from '../../../language/say';
import type { Lesson } from '../../../lessons/lesson';
import { Page } from '../../../ui/page';
import '../../shared/lesson.css';
import { WithPin } from '../../shared/pin-gate';
import { CodeEntry } from './code-entry';
import { InLesson } from './in-lesson';

export default function LessonScreen(): JSX.Element {
  return <Join linked={route().params.get('code')} />;
}

function Join(props: { linked: string | null }): JSX.Element {
  const [isLinkSpent, setLinkSpent] = createSignal(false);
  const [wantsAnother, setWantsAnother] = createSignal(false);
  const [replacement, setReplacement] = createSignal<Lesson>();
  const linked = (): string | null => (isLinkSpent() ? null : props.linked);

  /** With no lesson given, the device stays in the one that it has. */
  function finish(next?: Lesson): void {
    // Or a reload would bring back a lesson that has since been ended.
    history.replaceState(null, '', '#/lesson');
    batch(() => {
      if (next) void setLesson(next);
      setLinkSpent(true);
      setWantsAnother(false);
      setReplacement(undefined);
    });
  }

  const entry = (): JSX.Element => (
    <CodeEntry
      linked={linked()}
      onRead={(read) => (replacesLesson(read) ? setReplacement(read) : finish(read))}
    />
  );
  return (
    <Page title={say('common.lesson')} class="lesson">
      <Switch fallback={entry()}>
        <Match when={replacement()} keyed>
          {(next) => (
            <WithPin
              reason={say(lesson() ? 'pin.toReplace' : 'pin.toLeaveTurns')}
              action={() => finish(next)}
              onCancel={finish}
            />
          )}
        </Match>
        <Match when={linked() === null && !wantsAnother() && lesson()}>
          {(current) => <InLesson lesson={current()} onAnother={() => setWantsAnother(true)} />}
        </Match>
      </Switch>
    </Page>
  );
}
