import { onMount, type JSX } from 'solid-js';
import { say } from '../../language/say';
import { ShowMe, type ShowMeProps } from './show-me';

/** Show me over another screen, which keeps its place and gets the focus back. */
export function ShowMeDialog(props: ShowMeProps): JSX.Element {
  let dialog: HTMLDialogElement | undefined;
  let ending: Parameters<ShowMeProps['onEnd']>[0] = 'left';
  onMount(() => {
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('.button.green')?.focus();
  });
  return (
    <dialog
      class="show-me-dialog"
      aria-label={say('help.showMe')}
      ref={(element) => (dialog = element)}
      onClose={() => props.onEnd(ending)}
    >
      <ShowMe
        {...props}
        onEnd={(how) => {
          ending = how;
          dialog?.close();
        }}
      />
    </dialog>
  );
}
