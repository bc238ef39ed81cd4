import { onCleanup, onMount, type JSX } from 'solid-js';
import { say } from '../../language/say';
import { ignoreSecondTap } from '../../ui/second-tap';
import { ShowMe, type ShowMeProps } from './show-me';

/** Show me over another screen, which keeps its place and gets the focus back. */
export function ShowMeDialog(props: ShowMeProps): JSX.Element {
  let ending: Parameters<ShowMeProps['onEnd']>[0] = 'left';
  function closed(): void {
    // Whatever comes next has keys where Done was.
    ignoreSecondTap(document.body);
    props.onEnd(ending);
  }
  const dialog = (
    <dialog class="show-me-dialog" aria-label={say('help.showMe')} onClose={closed}>
      <ShowMe
        {...props}
        onEnd={(how) => {
          ending = how;
          dialog.close();
        }}
      />
    </dialog>
  ) as HTMLDialogElement;
  onMount(() => {
    // Out of reach of whatever hides the part that opened it. Solid's Portal would weigh on the first screen.
    document.body.append(dialog);
    dialog.showModal();
    dialog.querySelector<HTMLElement>('.button.green')?.focus();
  });
  onCleanup(() => dialog.remove());
  return null;
}
