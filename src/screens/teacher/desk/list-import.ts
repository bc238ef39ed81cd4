import { batch, createMemo, createSignal, onCleanup, type Accessor } from 'solid-js';
import { attempt } from '../../../core/attempt';
import type { Message } from '../../../core/message';
import { LARGEST_LIST } from '../../../lists/limits';
import { corrected, type Corrections, type Reading } from '../../../lists/reading';
import type { Table } from '../../../lists/table';
import {
  codePageOf,
  fullestSheet,
  openList,
  type CodePage,
  type Sheet,
} from '../../../platform/files/list-file';
import { checkSize, inFile, naming } from '../../../platform/files/refusing';
import { stepOf } from '../../../platform/job';
import { createTask, type Task } from '../../shared/task';

/** So that half a line is not called a mistake while it is being typed. */
const TYPING_MS = 350;

/** A list that is pasted or picked as a file, on its way to a preview. */
export interface ListImport<Role, Read extends Reading<unknown, Role> = Reading<unknown, Role>> {
  readonly task: Task;
  readonly text: Accessor<string>;
  /** Empty for pasted text. */
  readonly fileName: Accessor<string>;
  readonly sheets: Accessor<readonly Sheet[]>;
  readonly sheet: Accessor<number>;
  readonly reading: Accessor<Read | undefined>;
  readonly refusal: Accessor<Message | undefined>;
  readonly isCorrected: Accessor<boolean>;
  /** Corrections last while the first line stays the same. */
  type(text: string): void;
  /** With a text of our own, of which nothing need be guessed. */
  fill(text: string, known: Corrections<Role>): void;
  open(file: File): void;
  reopenIn(codePage: CodePage): void;
  showSheet(index: number): void;
  correct(change: Corrections<Role>): void;
  undoCorrections(): void;
  clear(): void;
}

interface Shown {
  readonly file?: File;
  readonly sheets: readonly Sheet[];
  readonly sheet: number;
}

const NOTHING: Shown = { sheets: [], sheet: 0 };
const typed = (source: string): Shown =>
  source.trim() ? { sheets: [{ name: '', source }], sheet: 0 } : NOTHING;
const firstLineOf = (text: string): string | undefined => text.split('\n', 1)[0];

/** What was typed and not saved waits here for the teacher's return, until the app is closed. */
export interface Unsaved<Role> {
  text: string;
  said?: Corrections<Role>;
  known?: Corrections<Role>;
}

export function createListImport<Role, Read extends Reading<unknown, Role>>(
  unsaved: Unsaved<Role>,
  read: (source: string | Table, said?: Corrections<Role>) => Read,
): ListImport<Role, Read> {
  const task = createTask();
  const [text, setText] = createSignal(unsaved.text);
  const [shown, setShown] = createSignal(typed(unsaved.text));
  const [said, setSaid] = createSignal(unsaved.said);
  let { known } = unsaved;
  let typing: ReturnType<typeof setTimeout> | undefined;
  onCleanup(() => {
    clearTimeout(typing);
    const keepsCorrections = startsAsShown(unsaved.text);
    unsaved.said = keepsCorrections ? said() : undefined;
    unsaved.known = keepsCorrections ? known : undefined;
  });

  const outcome = createMemo((): { value?: Read; refusal?: Message } => {
    const { file, sheets, sheet } = shown();
    const source = sheets[sheet]?.source;
    if (source === undefined) return {};
    const corrections = said() ?? known;
    const { value, refusal } = attempt(() => {
      if (!file && typeof source === 'string') checkSize(source.length, LARGEST_LIST);
      return read(source, corrections);
    });
    return { value, refusal: refusal && file ? inFile(file.name, refusal) : refusal };
  });

  function startsAsShown(source: string): boolean {
    const before = shown().file ? undefined : shown().sheets[0]?.source;
    return typeof before === 'string' && firstLineOf(before) === firstLineOf(source);
  }

  function show(next: Shown, keepsCorrections = false): void {
    batch(() => {
      if (!keepsCorrections) setSaid((known = undefined));
      setShown(next);
    });
  }

  function clear(): void {
    clearTimeout(typing);
    setText((unsaved.text = ''));
    show(NOTHING);
  }

  function load(file: File, codePage?: CodePage): void {
    task.run(async (job) => {
      const pause = stepOf(job, 'job.reading');
      const letters = codePage ?? codePageOf(document.documentElement.lang);
      const sheets = await naming(file, openList(file, pause, letters));
      await pause(1);
      show({ file, sheets, sheet: fullestSheet(sheets, read) }, codePage !== undefined);
    });
  }

  return {
    task,
    text,
    fileName: () => shown().file?.name ?? '',
    sheets: () => shown().sheets,
    sheet: () => shown().sheet,
    reading: () => outcome().value,
    refusal: () => outcome().refusal,
    isCorrected: () => said() !== undefined,
    clear,
    showSheet: (sheet) => show({ ...shown(), sheet }),
    correct: (change) => setSaid(corrected(said() ?? known ?? {}, change)),
    undoCorrections: () => setSaid(undefined),
    type(source) {
      setText((unsaved.text = source));
      clearTimeout(typing);
      const isSame = startsAsShown(source);
      typing = setTimeout(() => {
        task.reset();
        show(typed(source), isSame);
      }, TYPING_MS);
    },
    fill(source, layout) {
      clear();
      task.reset();
      known = layout;
      setText(source);
      setShown(typed(source));
    },
    open(file) {
      clear();
      task.reset();
      load(file);
    },
    reopenIn(codePage) {
      const { file } = shown();
      if (file) load(file, codePage);
    },
  };
}
