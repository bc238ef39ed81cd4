import { createResource, For, Show, type JSX } from 'solid-js';
import { joinClass } from '../../../device/class-changes';
import { readClasses, type ClassView } from '../../../device/classes';
import { tabletClass } from '../../../device/preferences';
import { go } from '../../../device/route';
import { watchStillHere } from '../../../device/still-here';
import { thisDevice } from '../../../device/this-device';
import { className } from '../../../language/class-names';
import { say } from '../../../language/say';
import type { Pupil } from '../../../record/roster';
import { NewClass } from '../plan/new-class';

/** The next step after adding names: into a class that there is, or a new one. */
export function Unplaced(props: { pupils: readonly Pupil[] }): JSX.Element {
  const [loaded] = createResource(
    () => props.pupils,
    async (pupils) => {
      const classes = await readClasses(thisDevice());
      const placed = new Set(classes.flatMap((view) => view.pupils.map(({ id }) => id)));
      return { classes, ids: pupils.map(({ id }) => id).filter((id) => !placed.has(id)) };
    },
  );
  const ids = (): string[] => loaded()?.ids ?? [];
  const isStillHere = watchStillHere();
  async function join({ schoolClass: { id } }: ClassView): Promise<void> {
    await joinClass(thisDevice(), id, ids());
    if (isStillHere()) go(`plan?class=${encodeURIComponent(id)}`);
  }
  return (
    <Show when={ids().length > 0 && !tabletClass()}>
      <Show when={loaded()?.classes.length} fallback={<NewClass count={ids().length} />}>
        <h2>{say('term.unplaced', { count: ids().length })}</h2>
        <div class="row">
          <For each={loaded()?.classes}>
            {(view) => (
              <button type="button" class="button" onClick={() => void join(view)}>
                {say('term.addTo', { count: ids().length, name: className(view.schoolClass) })}
              </button>
            )}
          </For>
          <a class="button plain" href="#/plan?new">
            {say('term.newClass')}
          </a>
        </div>
      </Show>
    </Show>
  );
}
