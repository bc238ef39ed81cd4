import { createEffect, createSignal, For, on, onCleanup, Show, type JSX } from 'solid-js';
import { counted } from '../../exchange/refusal';
import type { Reading } from '../../exchange/table';
import { Choice } from '../../ui/form/choice';
import { FileButton } from './file-button';
import type { ListImport } from './list-import';
import './list-parts.css';
import { TaskStatus } from './task';

const ROWS_A_FRAME = 200;

interface ListSourceProps {
  readonly list: ListImport<Reading<unknown>>;
  readonly label: string;
  readonly example: string;
  readonly testId: string;
}

export function ListSource(props: ListSourceProps): JSX.Element {
  return (
    <>
      <label class="desk-label">
        {props.label}
        <textarea
          class="field list-text"
          rows="6"
          spellcheck={false}
          autocapitalize="off"
          placeholder={props.example}
          value={props.list.text()}
          onInput={({ currentTarget }) => props.list.type(currentTarget.value)}
        />
      </label>
      <FileButton
        label="Or choose a file"
        testId={props.testId}
        onPick={([file]) => file && props.list.open(file)}
      />
      <Show when={props.list.sheets().length > 1}>
        <Choice
          legend="Sheet to read"
          options={props.list.sheets().map(({ name }, value) => ({ value, label: name }))}
          value={props.list.sheet()}
          onChange={(index) => props.list.showSheet(index)}
        />
      </Show>
      <TaskStatus task={props.list.task} failureId="import-problem" />
      <Show when={props.list.refusal()}>
        <p class="problem" role="alert" data-testid="import-problem">
          {props.list.refusal()}
        </p>
      </Show>
    </>
  );
}

/** The rows that are left out, and whatever else was passed over. */
export function ListProblems(props: { reading: Reading<unknown> }): JSX.Element {
  return (
    <>
      <Show when={props.reading.problems.length > 0}>
        <div class="problem">
          <b role="status">{counted(props.reading.problems.length, 'row')} will be left out</b>
          <Rows label="Rows left out" items={props.reading.problems}>
            {({ row, reason }) => (
              <li data-testid="import-problem">
                <b>Row {row}:</b> {reason}
              </li>
            )}
          </Rows>
        </div>
      </Show>
      <For each={props.reading.notes}>{(note) => <p class="note">{note}</p>}</For>
    </>
  );
}

interface RowsProps<Item> {
  readonly label: string;
  readonly class?: string;
  readonly items: readonly Item[];
  children(item: Item): JSX.Element;
}

/** A list that scrolls, and is drawn over several frames when it is thousands of rows long. */
export function Rows<Item>(props: RowsProps<Item>): JSX.Element {
  const [count, setCount] = createSignal(0);
  createEffect(
    on(
      () => props.items,
      ({ length }) => {
        let frame = 0;
        const draw = (rows: number): void => {
          setCount(rows);
          if (rows < length) frame = requestAnimationFrame(() => draw(rows + ROWS_A_FRAME));
        };
        draw(ROWS_A_FRAME);
        onCleanup(() => cancelAnimationFrame(frame));
      },
    ),
  );
  return (
    <ul class={`desk-list list-rows ${props.class ?? ''}`} tabindex="0" aria-label={props.label}>
      <For each={props.items.slice(0, count())}>{(item) => props.children(item)}</For>
    </ul>
  );
}
