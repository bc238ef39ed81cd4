import { For, Show, type JSX } from 'solid-js';
import { byName } from '../../language/formats';
import type { Person } from '../../record/slots';
import { Icon, Picture } from '../../ui/icon';
import { createNameSearch } from './name-search';
import './name-tiles.css';

interface NameTilesProps<Who extends Person> {
  readonly pupils: readonly Who[];
  /** Comes first, whatever is searched for. */
  readonly guest?: Who;
  /** The id of the one to tick. */
  readonly current?: string;
  readonly editing?: boolean;
  onPick(person: Who): void;
}

/** Names and faces, to be picked with one tap. */
export function NameTiles<Who extends Person>(props: NameTilesProps<Who>): JSX.Element {
  const search = createNameSearch(() => byName(props.pupils));
  const shown = (): Who[] => [...(props.guest ? [props.guest] : []), ...search.shown()];
  return (
    <>
      <search.Field />
      <ul class="pupil-tiles">
        <For each={shown()}>
          {(person) => (
            <li>
              <button
                class="pupil-tile"
                aria-current={person.id === props.current}
                onClick={() => props.onPick(person)}
              >
                <Picture name={person.avatar} />
                <bdi>{person.name}</bdi>
                <Show when={props.editing || person.id === props.current}>
                  <span class="pupil-badge">
                    <Icon name={props.editing ? 'pencil' : 'check'} />
                  </span>
                </Show>
              </button>
            </li>
          )}
        </For>
      </ul>
    </>
  );
}
