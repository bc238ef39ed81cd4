import { createResource, Show, type JSX } from 'solid-js';
import { Icon } from '../../ui/icon';
import { readOpenMatch } from '../match/open-match';
import { who } from '../preferences';

/** Offers the match that a closed tab or a flat battery cut short. */
export default function GoOn(): JSX.Element {
  const [open] = createResource(() => who().id, readOpenMatch);
  return (
    <Show when={open()}>
      {(match) => (
        <a class="button orange go-on" href={`#/${match().plan.game}?resume=1`}>
          <Icon name="play" />
          Go on with your match
        </a>
      )}
    </Show>
  );
}
