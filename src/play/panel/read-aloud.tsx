import { createEffect, onCleanup, Show, type JSX } from 'solid-js';
import { say } from '../../language/say';
import { isFirstNumbers } from '../../maths/paces';
import type { Question } from '../../maths/question';
import { isMuted } from '../../platform/audio/muted';
import { hasVoice, hushSpeech, speak } from '../../platform/speech';
import { Icon } from '../../ui/icon';
import { onPress } from '../../ui/press';

/** Where nobody has chosen, first numbers are read and nothing else is. */
export function isReadAloud(chosen: boolean | null | undefined, question?: Question): boolean {
  return chosen ?? isFirstNumbers(question?.topic ?? '');
}

/** Reads each new text, and again at a tap. Two who play at once would interrupt each other. */
export function ReadAloud(props: { text: string; onlyWhenAsked: boolean }): JSX.Element {
  createEffect(() => {
    if (!props.text || props.onlyWhenAsked) return;
    speak(props.text);
    onCleanup(hushSpeech);
  });
  onCleanup(hushSpeech);
  return (
    <Show when={hasVoice() && !isMuted()}>
      <button
        class="button round read-aloud"
        aria-label={say('panel.readAloud')}
        aria-disabled={!props.text}
        ref={onPress(() => props.text && speak(props.text))}
      >
        <Icon name="speak" />
      </button>
    </Show>
  );
}
