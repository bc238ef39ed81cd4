import { createSignal, For, Show, type JSX } from 'solid-js';
import { LONGEST_SET_NAME } from '../../../exchange/limits';
import { findSet, latestSets, type QuestionSet } from '../../../exchange/question-sets';
import { readQuestions } from '../../../exchange/questions/read-questions';
import { counted, quoted } from '../../../exchange/refusal';
import { tidyName } from '../../../pupils/roster';
import { createListImport } from '../../desk/list-import';
import { ListProblems, ListSource } from '../../desk/list-parts';
import { CardRows } from './card-rows';

export interface SetsProps {
  readonly sets: readonly QuestionSet[];
  onChange(to: (all: QuestionSet[]) => QuestionSet[]): Promise<void>;
}

const SHAPES = [
  ['Sums', 'One a line. The answer may be left out: 7 x 8, or 6 x ? = 42.'],
  ['Words', 'With a whole number for an answer: Half of 50 = 25.'],
  ['Multiple choice', 'The right answer first, with semicolons: Six sides?; Hexagon; Square.'],
  [
    'A spreadsheet',
    'Question, right answer, then up to three wrong ones. Paste its cells, or choose an XLSX or CSV file.',
  ],
  ['Another quiz', 'A Quizlet export, a Gimkit, Blooket or Kahoot template, or JSON.'],
] as const;

export function NewSet(props: SetsProps): JSX.Element {
  const list = createListImport(readQuestions);
  const [typedName, setTypedName] = createSignal<string>();
  const offered = (): string =>
    [...list.fileName().replace(/\.\w+$/, '')].slice(0, LONGEST_SET_NAME).join('');
  const name = (): string => tidyName(typedName() ?? offered());

  function save(event: Event): void {
    event.preventDefault();
    const cards = [...(list.reading()?.items ?? [])];
    // Later than the set that it replaces, whatever the clock says.
    const savedAt = Math.max(Date.now(), (findSet(props.sets, name())?.savedAt ?? 0) + 1);
    const set = { name: name(), savedAt, cards };
    const saving = set.name ? props.onChange((all) => latestSets([...all, set])) : undefined;
    list.task.run(async () => {
      if (!saving) throw new Error('Give the set a name.');
      await saving;
      list.clear();
      setTypedName();
      return `${quoted(set.name)} is saved. Every game now offers it as “Teacher’s set”.`;
    });
  }

  return (
    <div class="columns">
      <section class="card stack">
        <h2>Add a set</h2>
        <ListSource
          list={list}
          label="Type or paste questions"
          example={'7 x 8\n81 / 9 = 9\n6 x ? = 42\nHalf of 50 = 25\nSix sides?; Hexagon; Square'}
          testId="import-file"
        />
      </section>
      <Show when={list.reading()} fallback={<Shapes />}>
        {(reading) => (
          <form class="card stack" onSubmit={save}>
            <h2 aria-live="polite">{counted(reading().items.length, 'question')} found</h2>
            <ListProblems reading={reading()} />
            <Show when={reading().items.length > 0}>
              <CardRows cards={reading().items} testId="import-row" />
              <label class="desk-label">
                Name of the set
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
                    This will replace {quoted(old().name)} and its{' '}
                    {counted(old().cards.length, 'question')}.
                  </p>
                )}
              </Show>
              <button class="button green">Save the set</button>
            </Show>
          </form>
        )}
      </Show>
    </div>
  );
}

function Shapes(): JSX.Element {
  return (
    <section class="card stack">
      <h2>What you can use</h2>
      <ul class="desk-list">
        <For each={SHAPES}>
          {([what, how]) => (
            <li>
              <b>{what}.</b> {how}
            </li>
          )}
        </For>
      </ul>
    </section>
  );
}
