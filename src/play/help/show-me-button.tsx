import { createSignal, Show, type JSX } from 'solid-js';
import { showQuestion } from '../../language/notation';
import { say } from '../../language/say';
import { spoken } from '../../language/spoken';
import type { Knowing } from '../../maths/help';
import type { Question } from '../../maths/question';
import { isTaught, teach, type Taught } from '../../maths/teaching';
import { Icon } from '../../ui/icon';
import type { HelpEnding } from './show-me';
import { ShowMeDialog } from './show-me-dialog';

interface ShowMeButtonProps {
  /** From the record, `questionOfFact` gives one. There is no button for one that cannot be taught. */
  readonly question: Question | undefined;
  /** The wrong answer that was given. */
  readonly entry?: string;
  readonly child?: Knowing;
  readonly readAloud?: boolean | null;
  readonly isForTeacher?: boolean;
  /** Only its picture shows, as in a row of a list. */
  readonly isSmall?: boolean;
  onEnd?(ending: HelpEnding): void;
}

/** The way from a miss to its Show me. */
export function ShowMeButton(props: ShowMeButtonProps): JSX.Element {
  const [taught, setTaught] = createSignal<Taught>();
  return (
    <Show when={props.question && isTaught(props.question) && props.question}>
      {(question) => (
        <>
          <button
            class="button plain"
            classList={{ round: props.isSmall }}
            aria-label={say('help.showMeThis', { sum: spoken(showQuestion(question())) })}
            onClick={() => setTaught((open) => open ?? teach(question(), props.child))}
          >
            <Icon name="lamp" />
            {props.isSmall ? '' : say('help.showMe')}
          </button>
          <Show when={taught()} keyed>
            {(open) => (
              <ShowMeDialog
                taught={open}
                entry={props.entry}
                readAloud={props.readAloud}
                revealsAtOnce={props.isForTeacher}
                onEnd={(ending) => {
                  setTaught(undefined);
                  props.onEnd?.(ending);
                }}
              />
            )}
          </Show>
        </>
      )}
    </Show>
  );
}
