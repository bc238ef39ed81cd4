import { createSignal, For, Show, type JSX } from 'solid-js';
import { Icon } from '../ui/icon';
import './notices.css';

export interface Notice {
  readonly text: string;
  readonly link?: { readonly to: string; readonly text: string };
}

const [notices, setNotices] = createSignal<readonly Notice[]>([]);
const told = new Set<string>();

/** Shows a message over any screen until it is dismissed, and only once in a launch. */
export function tellOnce(notice: Notice): void {
  if (told.has(notice.text)) return;
  told.add(notice.text);
  setNotices((others) => [...others, notice]);
}

/** One at a time, so that they never bury a keypad. */
export function Notices(): JSX.Element {
  const dismiss = (): unknown => setNotices((all) => all.slice(1));
  return (
    <div class="notices" role="alert">
      <For each={notices().slice(0, 1)}>
        {({ text, link }) => (
          <div class="notice" data-testid="notice">
            <Icon name="warning" />
            <p>
              {text}{' '}
              <Show when={link}>
                <a href={`#/${link?.to}`} onClick={dismiss}>
                  {link?.text}
                </a>
              </Show>
            </p>
            <button class="button plain round" aria-label="Dismiss" onClick={dismiss}>
              <Icon name="cross" />
            </button>
          </div>
        )}
      </For>
    </div>
  );
}
