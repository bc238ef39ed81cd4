import { onMount, type JSX } from 'solid-js';
import { Picture } from '../ui/icon';
import './broken.css';

/** Stands in for a screen that failed. It is part of the first download, so it is always there. */
export function Broken(props: { error: unknown; onHome(): void }): JSX.Element {
  const message = (): string => String((props.error as Error | undefined)?.message ?? props.error);
  const didNotLoad = (): boolean => /module|import|preload/i.test(message());
  onMount(() => (document.title = 'Something went wrong · Spooky Math'));
  return (
    <main class="screen broken" data-testid="broken">
      <div class="card" role="alert">
        <Picture name="portrait-ghost" />
        <h1 class="title">Something went wrong</h1>
        <p>
          {didNotLoad()
            ? 'This part of the app could not be loaded. Connect to the network, then reload.'
            : 'This screen stopped working.'}{' '}
          Nothing stored has been lost.
        </p>
        <small>{message()}</small>
        <div>
          <a class="button green" href="#/" onClick={() => props.onHome()}>
            Home
          </a>
          <button class="button" onClick={() => location.reload()}>
            Reload
          </button>
          <a class="button plain" href="#/backup">
            Save a backup
          </a>
        </div>
      </div>
    </main>
  );
}
