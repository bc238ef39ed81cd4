import { createMemo, createResource, createSignal, For, Show, type JSX } from 'solid-js';
import { enrol, nameFinder } from '../../../device/enrol';
import { record } from '../../../device/record';
import { linkTo, rich } from '../../../language/rich';
import { say } from '../../../language/say';
import { readClassList, swapped, type ClassList } from '../../../lists/class-list';
import { NAME_ROLES, type NameRole } from '../../../lists/names/headings';
import { readRoster, type Pupil } from '../../../record/roster';
import { catchFocus } from '../../../ui/focus';
import { Toggle } from '../../../ui/form/toggle';
import { Picture } from '../../../ui/icon';
import { createNameSearch } from '../../shared/name-search';
import { Editor } from '../../shared/pupil-editor/editor';
import { DeskPage } from '../desk/desk-page';
import { ListForm } from '../desk/list-form';
import { createListImport, type Unsaved } from '../desk/list-import';
import { Rows } from '../desk/rows';
import './class.css';
import { Leavers, NewYear } from './leavers';
import { Unplaced } from './unplaced';

const unsaved: Unsaved<NameRole> = { text: '' };

export default function ClassScreen(): JSX.Element {
  const [roster, { refetch }] = createResource(() => readRoster(record));
  const [edited, setEdited] = createSignal<Pupil>();
  const pupils = createMemo(() => roster()?.pupils ?? []);
  const list = createListImport<NameRole, ClassList>(unsaved, (source, said) =>
    readClassList(
      source,
      said,
      pupils().map(({ name }) => name),
    ),
  );
  const roles = (): readonly NameRole[] => list.reading()?.layout?.roles ?? [];
  const holderOf = createMemo(() => nameFinder(pupils()));
  const newcomers = (): string[] => list.reading()?.items.filter((name) => !holderOf()(name)) ?? [];

  function add(): void {
    const names = newcomers();
    list.task.run(async () => {
      await enrol(names);
      await refetch();
      list.clear();
      return say('class.added', { count: names.length });
    });
  }

  function closeEditor(news?: string): void {
    list.task.run(async () => {
      await refetch();
      setEdited(undefined);
      return news;
    });
  }

  function change(work: () => Promise<string | undefined>): void {
    list.task.run(async () => {
      const news = await work();
      await refetch();
      return news;
    });
  }

  const form = (): JSX.Element => (
    <ListForm
      list={list}
      title={say('class.addTitle')}
      label={say('class.typeNames')}
      example={say('class.example')}
      note={say('class.surnamesNote')}
      roles={NAME_ROLES.map((value) => ({ value, label: say(`nameRole.${value}`) }))}
      check={
        <Show when={list.reading()?.isOrderUnknown}>
          <Toggle
            label={say('class.surnamesFirst')}
            note={say('class.surnamesFirstNote')}
            on={roles().indexOf('last') < roles().indexOf('first')}
            onChange={() => list.correct(swapped(roles()))}
          />
        </Show>
      }
      fileId="class-file"
      found={(count) => say('class.found', { count })}
      fallback={
        <Enrolled pupils={pupils()} onEdit={setEdited}>
          <Show when={pupils().length > 0}>
            <NewYear pupils={pupils()} change={change} />
          </Show>
          <Show when={roster()?.leavers.length}>
            <Leavers pupils={roster()?.leavers ?? []} change={change} />
          </Show>
        </Enrolled>
      }
      onSubmit={add}
    >
      {(reading) => (
        <>
          <Rows label={say('class.names')} class="class-names" items={reading().items}>
            {(name) => (
              <li data-testid="import-row">
                <Show when={holderOf()(name)} fallback={name}>
                  {rich('class.alreadyHere', {
                    name,
                    note: (words) => <span class="note">{words}</span>,
                  })}
                </Show>
              </li>
            )}
          </Rows>
          <button class="button green" disabled={newcomers().length === 0}>
            {say('class.add', { count: newcomers().length })}
          </button>
        </>
      )}
    </ListForm>
  );

  return (
    <DeskPage title={say('class.title')}>
      <Show when={edited()} keyed fallback={form()}>
        {(pupil) => <Editor pupil={pupil} pupils={pupils()} onDone={closeEditor} />}
      </Show>
    </DeskPage>
  );
}

interface EnrolledProps {
  readonly pupils: readonly Pupil[];
  readonly children: JSX.Element;
  onEdit(pupil: Pupil): void;
}

function Enrolled(props: EnrolledProps): JSX.Element {
  const search = createNameSearch(() => props.pupils, Infinity);
  return (
    <section class="card stack">
      <Unplaced pupils={props.pupils} />
      <h2 ref={catchFocus}>{say('class.enrolled', { count: props.pupils.length })}</h2>
      <Show when={props.pupils.length > 0} fallback={<p>{say('class.optional')}</p>}>
        <p>{rich('class.tapPupil', { link: linkTo('plan') })}</p>
        <search.Field />
        <ul class="class-pupils">
          <For each={search.shown()}>
            {(pupil) => (
              <li>
                <button onClick={() => props.onEdit(pupil)}>
                  <Picture name={pupil.avatar} />
                  <bdi>{pupil.name}</bdi>
                </button>
              </li>
            )}
          </For>
        </ul>
      </Show>
      {props.children}
    </section>
  );
}
