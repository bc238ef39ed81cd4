import { createSignal, For, Show, untrack, type JSX } from 'solid-js';
import type { Pupil } from '../../../pupils/roster';
import { Icon } from '../../../ui/icon';
import { createAction } from './action';
import { deletePupil, mergePupil } from './changes';

interface RemovalProps {
  readonly pupil: Pupil;
  readonly others: readonly Pupil[];
  onDone(news: string): Promise<void>;
}

export function Merge(props: RemovalProps): JSX.Element {
  const [into, setInto] = createSignal<Pupil>();
  const { run, Problem } = createAction();
  function merge(target: Pupil): void {
    const { pupil, onDone } = untrack(() => ({ ...props }));
    void run(async () => {
      await mergePupil(pupil.id, target.id);
      await onDone(`${pupil.name} was merged into ${target.name}.`);
    });
  }
  return (
    <div class="stack">
      <label class="row">
        <span>{props.pupil.name} is the same child as</span>
        <select
          class="field"
          onChange={({ currentTarget }) =>
            setInto(props.others.find(({ id }) => id === currentTarget.value))
          }
        >
          <option value="">Choose a pupil</option>
          <For each={props.others}>{({ id, name }) => <option value={id}>{name}</option>}</For>
        </select>
      </label>
      <Show when={into()}>
        {(target) => (
          <>
            <p>
              {target().name} keeps their name and settings, and gets all of {props.pupil.name}’s
              answers. This cannot be undone.
            </p>
            <button class="button orange" onClick={() => merge(target())}>
              Merge into {target().name}
            </button>
          </>
        )}
      </Show>
      <Problem />
    </div>
  );
}

export function Delete(props: RemovalProps): JSX.Element {
  const { run, Problem } = createAction();
  function erase(): void {
    const { pupil, onDone } = untrack(() => ({ ...props }));
    void run(async () => {
      await deletePupil(pupil.id);
      await onDone(`${pupil.name} was deleted.`);
    });
  }
  return (
    <div class="stack">
      <p>
        This erases {props.pupil.name}’s answers, history and settings from this device. It cannot
        be undone, even from a backup.
      </p>
      <button class="button red" onClick={erase}>
        <Icon name="trash" />
        Delete {props.pupil.name} for good
      </button>
      <Problem />
    </div>
  );
}
