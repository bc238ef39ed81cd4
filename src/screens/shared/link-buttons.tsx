import { For, type JSX } from 'solid-js';
import type { Message } from '../../core/message';
import { say } from '../../language/say';
import { Icon } from '../../ui/icon';

type Link = readonly [to: string, icon: Parameters<typeof Icon>[0]['name'], name: Message['code']];

/** A plain button for each route. */
export function LinkButtons(props: { links: readonly Link[] }): JSX.Element {
  return (
    <For each={props.links}>
      {([to, icon, name]) => (
        <a class="button plain" href={`#/${to}`}>
          <Icon name={icon} />
          {say({ code: name })}
        </a>
      )}
    </For>
  );
}
