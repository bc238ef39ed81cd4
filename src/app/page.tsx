import { onMount, type JSX } from 'solid-js';
import { Icon } from '../ui/icon';
import { MuteButton } from '../ui/mute-button';
import './page.css';

interface PageProps {
  readonly title: string;
  readonly class?: string;
  /** The route that Back leads to. Home when left out. */
  readonly back?: string;
  readonly children: JSX.Element;
}

/** Every screen that is neither home nor a match. It may scroll. */
export function Page(props: PageProps): JSX.Element {
  let heading: HTMLHeadingElement | undefined;
  onMount(() => {
    document.title = `${props.title} · Spooky Math`;
    // A screen reader then says where it has arrived, unless a field has taken the focus.
    if (document.activeElement === document.body) heading?.focus({ preventScroll: true });
  });
  return (
    <main class={`screen page ${props.class ?? ''}`}>
      <div class="page-top">
        <a class="button green display" href={`#/${props.back ?? ''}`}>
          <Icon name="back" />
          <span>Back</span>
        </a>
        <h1 class="title" tabindex="-1" ref={(element) => (heading = element)}>
          {props.title}
        </h1>
        <MuteButton />
      </div>
      {props.children}
    </main>
  );
}
