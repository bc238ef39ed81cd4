import { createMemo, createResource, createSignal, For, Show, type JSX } from 'solid-js';
import { readClassList } from '../../../exchange/class-list';
import { counted } from '../../../exchange/refusal';
import { nameKey, readRoster } from '../../../pupils/roster';
import { Toggle } from '../../../ui/form/toggle';
import { Picture } from '../../../ui/icon';
import { DeskPage } from '../../desk/desk-page';
import { enrol } from '../../desk/enrol';
import { createListImport } from '../../desk/list-import';
import { ListProblems, ListSource, Rows } from '../../desk/list-parts';
import { record } from '../../record';
import './class.css';

export default function ClassScreen(): JSX.Element {
  const [roster, { refetch }] = createResource(() => readRoster(record));
  const [surnameFirst, setSurnameFirst] = createSignal(false);
  const list = createListImport((source) => readClassList(source, surnameFirst()));
  const pupils = createMemo(() => roster()?.pupils ?? []);
  const known = createMemo(() => new Set(pupils().map(({ name }) => nameKey(name))));
  const isNew = (name: string): boolean => !known().has(nameKey(name));
  const newcomers = (): string[] => list.reading()?.items.filter(isNew) ?? [];

  function add(): void {
    const names = newcomers();
    list.task.run(async () => {
      await enrol(names);
      await refetch();
      list.clear();
      return `${counted(names.length, 'pupil')} added.`;
    });
  }

  return (
    <DeskPage title="Class list">
      <div class="columns">
        <section class="card stack">
          <h2>Add your class</h2>
          <ListSource
            list={list}
            label="Type or paste names, one a line"
            example={'Ada\nBen\nChloë'}
            testId="class-file"
          />
          <p class="note">
            From a spreadsheet with a column of surnames, only first names are kept, unless two
            pupils share one.
          </p>
        </section>
        <div class="stack">
          <Show when={list.reading()}>
            {(reading) => (
              <section class="card stack">
                <h2 aria-live="polite">{counted(reading().items.length, 'name')} found</h2>
                <Show when={reading().isOrderUnknown}>
                  <div class="problem">
                    <Toggle
                      label="Surnames come first in my list"
                      note="It has no headings. Check that first names are shown below."
                      on={surnameFirst()}
                      onChange={setSurnameFirst}
                    />
                  </div>
                </Show>
                <ListProblems reading={reading()} />
                <Rows label="Names" items={reading().items}>
                  {(name) => (
                    <li data-testid="import-row">
                      {name}
                      <Show when={!isNew(name)}>
                        <span class="note"> is already in the class</span>
                      </Show>
                    </li>
                  )}
                </Rows>
                <button
                  class="button green"
                  disabled={newcomers().length === 0 || !!list.task.going()}
                  onClick={add}
                >
                  Add {counted(newcomers().length, 'pupil')}
                </button>
              </section>
            )}
          </Show>
          <section class="card stack">
            <h2>{counted(pupils().length, 'pupil')} on this device</h2>
            <Show
              when={pupils().length > 0}
              fallback={
                <p>A list is optional: pupils can type their names when they join a lesson.</p>
              }
            >
              <ul class="class-pupils">
                <For each={pupils()}>
                  {({ name, avatar }) => (
                    <li>
                      <Picture name={avatar} />
                      {name}
                    </li>
                  )}
                </For>
              </ul>
              <p class="note">
                To put them on the tablets, send a <a href="#/backup">class pack</a>. Rename, merge
                or delete them under <a href="#/pupils">Pupils</a>.
              </p>
            </Show>
          </section>
        </div>
      </div>
    </DeskPage>
  );
}
