import { createEffect, createSignal, For, on, onCleanup, Show, type JSX } from 'solid-js';
import { clipped, refusal } from '../../../core/refusal';
import { rich } from '../../../language/rich';
import { say } from '../../../language/say';
import { LONGEST_SET_NAME } from '../../../lists/limits';
import { findSet, type QuestionSet } from '../../../lists/question-sets';
import { QUESTION_ROLES, type QuestionRole } from '../../../lists/questions/headings';
import { readQuestions, type QuestionReading } from '../../../lists/questions/read-questions';
import { tidyName } from '../../../record/roster';
import { Toggle } from '../../../ui/form/toggle';
import { ListForm } from '../desk/list-form';
import { createListImport, type Unsaved } from '../desk/list-import';
import { CardRows } from './card-rows';
import { textOf } from './card-text';

interface NewSetProps {
  readonly sets: readonly QuestionSet[];
  /** A saved set to start from. */
  readonly edited: QuestionSet | undefined;
  /** `renamed` is the name that it had, if that is to go. */
  onSave(set: QuestionSet, renamed?: string): Promise<void>;
}

const EXAMPLES = ['sum', 'answered', 'gap', 'words', 'choices'] as const;

/** Each with its examples. */
const SHAPES = [
  ['setShape.sums', 'sum', 'gap'],
  ['setShape.words', 'words'],
  ['setShape.choices', 'choices'],
  ['setShape.spreadsheet'],
  ['setShape.quiz'],
] as const;

const exampleLine = (example: (typeof EXAMPLES)[number]): string => say(`setExample.${example}`);

const unsaved: Unsaved<QuestionRole> = { text: '' };
// These wait with the unsaved text.
const [typedName, setTypedName] = createSignal<string>();
const [editing, setEditing] = createSignal<string>();
const [keepsOld, setKeepsOld] = createSignal(false);

export function NewSet(props: NewSetProps): JSX.Element {
  const list = createListImport<QuestionRole, QuestionReading>(unsaved, readQuestions);
  const offered = (): string =>
    [...list.fileName().replace(/\.\w+$/, '')].slice(0, LONGEST_SET_NAME).join('');
  const name = (): string => tidyName(typedName() ?? offered());

  const renamed = (): string | undefined => {
    const old = findSet(props.sets, editing() ?? '');
    return old === findSet(props.sets, name()) ? undefined : old?.name;
  };

  createEffect(
    on(
      () => props.edited,
      (edited) => {
        if (!edited) return;
        const { text, known } = textOf(edited.cards);
        list.fill(text, known);
        setTypedName(edited.name);
        setEditing(edited.name);
        setKeepsOld(false);
        document.querySelector('textarea')?.focus();
      },
    ),
  );
  // A file, or an emptied box, begins another set.
  createEffect(() => list.text() === '' && setEditing());
  onCleanup(() => unsaved.text || setTypedName());

  function save(): void {
    const cards = [...(list.reading()?.items ?? [])];
    // Later than the set that it replaces, whatever the clock says.
    const savedAt = Math.max(Date.now(), (findSet(props.sets, name())?.savedAt ?? 0) + 1);
    const [set, { onSave }] = [{ name: name(), savedAt, cards }, props];
    const old = keepsOld() ? undefined : renamed();
    list.task.run(async () => {
      if (!set.name) throw refusal('sets.needsName');
      await onSave(set, old);
      list.clear();
      setTypedName();
      return say('sets.saved', { name: clipped(set.name) });
    });
  }

  return (
    <ListForm
      list={list}
      title={say('sets.add')}
      label={say('sets.typeQuestions')}
      example={EXAMPLES.map(exampleLine).join('\n')}
      roles={QUESTION_ROLES.map((value) => ({ value, label: say(`questionRole.${value}`) }))}
      fileId="import-file"
      found={(count) => say('sets.found', { count })}
      fallback={<Shapes />}
      onSubmit={save}
    >
      {(reading) => (
        <>
          <CardRows cards={reading().items} testId="import-row" />
          <label class="field-label">
            {say('sets.name')}
            <input
              class="field"
              required
              maxLength={LONGEST_SET_NAME}
              value={typedName() ?? offered()}
              onInput={({ currentTarget }) => setTypedName(currentTarget.value)}
            />
          </label>
          <Show when={findSet(props.sets, name())}>
            {(old) => (
              <p class="problem">
                {say('sets.replaces', { name: clipped(old().name), count: old().cards.length })}
              </p>
            )}
          </Show>
          <Show when={renamed()}>
            {(old) => (
              <Toggle
                label={say('sets.keepOld', { name: clipped(old()) })}
                note={say('sets.keepOldNote')}
                on={keepsOld()}
                onChange={setKeepsOld}
              />
            )}
          </Show>
          <button class="button green">{say('sets.save')}</button>
        </>
      )}
    </ListForm>
  );
}

function Shapes(): JSX.Element {
  return (
    <section class="card stack">
      <h2>{say('sets.shapes')}</h2>
      <ul class="desk-list set-shapes">
        <For each={SHAPES}>
          {([shape, ...examples]) => (
            <li>
              {rich(shape)}{' '}
              <For each={examples}>{(example) => <code>{exampleLine(example)}</code>}</For>
            </li>
          )}
        </For>
      </ul>
    </section>
  );
}
