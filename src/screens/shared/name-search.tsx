import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { say } from '../../language/say';
import { nameKey } from '../../record/roster';

/** A class fits without searching; a whole school is searched. */
const MOST_SHOWN = 60;

interface NameSearch<Who> {
  /** Those that it finds, up to `most`. */
  shown(): Who[];
  /** It is left out where every name fits, unless it is wanted `always`. */
  Field(props: { always?: boolean }): JSX.Element;
}

export function createNameSearch<Who extends { readonly name: string }>(
  people: () => readonly Who[],
  most = MOST_SHOWN,
): NameSearch<Who> {
  const [search, setSearch] = createSignal('');
  const keyed = createMemo(() => people().map((person) => ({ person, key: nameKey(person.name) })));
  const shown = createMemo(() => {
    const wanted = nameKey(search());
    return keyed()
      .flatMap(({ person, key }) => (key.includes(wanted) ? [person] : []))
      .slice(0, most);
  });
  const Field: NameSearch<Who>['Field'] = (props) => (
    <Show when={props.always ?? (people().length > MOST_SHOWN || search())}>
      <label class="row">
        {say('picker.find')}
        <input
          class="field"
          type="search"
          value={search()}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          // The form around it has another purpose.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
        <span class="note" role="status">
          {say('picker.showing', { shown: shown().length, total: people().length })}
        </span>
      </label>
    </Show>
  );
  return { shown, Field };
}
