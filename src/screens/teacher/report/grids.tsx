import { createMemo, createUniqueId, For, Show, type JSX } from 'solid-js';
import { message, type Message } from '../../../core/message';
import { sum, wholesIn } from '../../../core/numbers';
import { QUESTIONS } from '../../../games/check/definition';
import { dayInWords } from '../../../language/dates';
import { showMaths } from '../../../language/notation';
import { say } from '../../../language/say';
import { levelName } from '../../../language/topic-name';
import type { Band } from '../../../learning/class-report/bands';
import {
  bandOf,
  ENOUGH_ANSWERS,
  HELP_BELOW,
  percentOf,
  SECURE_FROM,
} from '../../../learning/class-report/bands';
import type { ClassReport } from '../../../learning/class-report/class-report';
import type { PupilRow } from '../../../learning/class-report/pupil-row';
import { bestByWeek, type Checks } from '../../../learning/progress/checks';
import type { Tally } from '../../../record/tally';
import { createPrinting } from '../desk/printing';
import { showMean } from './changes';
import { Name } from './names';
import './grids.css';

/** Each has a sign as well as a colour, for a grey printer and for colour-blind eyes. */
const BANDS: Readonly<Record<Band, { sign: string; words: Message }>> = {
  help: { sign: '!', words: message('grid.help', { percent: HELP_BELOW }) },
  nearly: { sign: '~', words: message('grid.nearly') },
  secure: { sign: '+', words: message('grid.secure', { percent: SECURE_FROM }) },
  few: { sign: '', words: message('grid.few', { count: ENOUGH_ANSWERS }) },
};

const tableSign = (table: number): string => showMaths(`×${table}`);

/** As many skills as stay legible across a page. */
const PRINTED_SKILLS = 9;
const CHECK_WEEKS = 12;

type Scores = Pick<ClassReport, 'asked' | 'right' | 'helped' | 'tables' | 'topics'>;

interface Column {
  readonly heading: string;
  /** `rows` are whose line it is: one pupil, or the whole class. */
  cell(scores: Scores, rows: readonly PupilRow[]): JSX.Element;
  isBlank?(row: PupilRow): boolean;
}

interface Reporting {
  readonly report: ClassReport;
  /** The name of the last line. */
  readonly total: string;
}

interface GridProps extends Reporting {
  readonly title: string;
  readonly class?: string;
  readonly columns: readonly Column[];
  /** The most that fit across a page, if not all do. */
  readonly printedColumns?: number;
  readonly above?: JSX.Element;
  readonly note?: string;
}

/** A line for each pupil and one for the class. It scrolls on a screen, and is cut up for paper. */
function Grid(props: GridProps): JSX.Element {
  const id = createUniqueId();
  const isPrinting = createPrinting();
  function parts(): (readonly Column[])[] {
    const columns = props.columns;
    const count = isPrinting() ? Math.ceil(columns.length / (props.printedColumns ?? Infinity)) : 1;
    if (count <= 1) return [columns];
    const width = Math.ceil(columns.length / count);
    return wholesIn([0, count - 1]).map((at) => columns.slice(at * width, (at + 1) * width));
  }
  /** A skill that one child met must not cost a page of empty lines. */
  const rowsFor = (columns: readonly Column[]): readonly PupilRow[] =>
    columns.length === props.columns.length
      ? props.report.rows
      : props.report.rows.filter((row) => !columns.every((column) => column.isBlank?.(row)));
  return (
    <section class={`card stack report-tables ${props.class ?? ''}`}>
      <h2 id={id}>{props.title}</h2>
      {props.above}
      <div class="report-scroll" role="region" aria-labelledby={id} tabindex="0">
        <For each={parts()}>
          {(columns) => (
            <table>
              <thead>
                <tr>
                  <th scope="col">{say('grid.pupil')}</th>
                  <For each={columns}>{({ heading }) => <th scope="col">{heading}</th>}</For>
                </tr>
              </thead>
              <tbody>
                <For each={rowsFor(columns)}>
                  {(row) => (
                    <tr>
                      <th scope="row">
                        <Name of={row} />
                      </th>
                      <For each={columns}>{({ cell }) => cell(row, [row])}</For>
                    </tr>
                  )}
                </For>
              </tbody>
              <tbody class="report-class">
                <tr>
                  <th scope="row">{props.total}</th>
                  <For each={columns}>{({ cell }) => cell(props.report, props.report.rows)}</For>
                </tr>
              </tbody>
            </table>
          )}
        </For>
      </div>
      <Show when={props.note}>
        <p class="note">{props.note}</p>
      </Show>
    </section>
  );
}

export function TablesGrid(props: Reporting): JSX.Element {
  const columns = (): Column[] => [
    { heading: say('grid.answers'), cell: (scores) => <td>{scores.asked}</td> },
    { heading: say('grid.all'), cell: (scores) => <Mark score={scores} /> },
    ...[...props.report.tables.keys()].map((table): Column => ({
      heading: tableSign(table),
      cell: (scores) => <Mark score={scores.tables.get(table)} />,
    })),
  ];
  return (
    <Grid
      title={say('grid.title')}
      report={props.report}
      total={props.total}
      columns={columns()}
      above={<Key />}
      note={say('grid.note', {
        product: showMaths('6 × 7'),
        quotient: showMaths('42 ÷ 6'),
        oneTable: tableSign(6),
        otherTable: tableSign(7),
      })}
    />
  );
}

export function SkillsGrid(props: Reporting): JSX.Element {
  const helped: Column = {
    heading: say('grid.helped'),
    cell: (one) => <td>{one.helped}</td>,
    isBlank: (row) => row.helped === 0,
  };
  const columns = (): Column[] => [
    ...[...props.report.topics.keys()].map((topic): Column => ({
      heading: levelName(topic),
      cell: (scores) => <Mark score={scores.topics.get(topic)} />,
      isBlank: (row) => !row.topics.has(topic),
    })),
    ...(props.report.helped > 0 ? [helped] : []),
  ];
  return (
    <Show when={columns().length > 0}>
      <Grid
        title={say('grid.skillsTitle')}
        class="report-skills"
        printedColumns={PRINTED_SKILLS}
        report={props.report}
        total={props.total}
        columns={columns()}
        above={<Key />}
        note={props.report.helped > 0 ? say('grid.helpedNote') : undefined}
      />
    </Show>
  );
}

/** `checks` has a list for each of the report's rows. */
export function ChecksGrid(props: Reporting & { checks: readonly Checks[] }): JSX.Element {
  const columns = createMemo(() => {
    const bests = new Map(props.report.rows.map((row, at) => [row, bestByWeek(props.checks[at])]));
    const weeks = new Set([...bests.values()].flatMap((own) => [...own.keys()]));
    return [...weeks]
      .sort((a, b) => a - b)
      .slice(-CHECK_WEEKS)
      .map((week): Column => ({
        heading: dayInWords(week, 'short'),
        cell(_, rows) {
          const scores = rows.flatMap((row) => bests.get(row)?.get(week) ?? []);
          return <td>{scores.length > 0 && showMean(sum(scores) / scores.length)}</td>;
        },
      }));
  });
  return (
    <Show when={columns().length > 0}>
      <Grid
        title={say('grid.checksTitle')}
        class="report-checks"
        report={props.report}
        total={props.total}
        columns={columns()}
        note={say('grid.checksNote', { questions: QUESTIONS })}
      />
    </Show>
  );
}

export function Key(): JSX.Element {
  return (
    <p class="row note">
      <For each={Object.entries(BANDS)}>
        {([band, { sign, words }]) => (
          <span class="report-key" data-standing={band}>
            <b>{sign}</b> {say(words)}
          </span>
        )}
      </For>
    </p>
  );
}

export function Mark(props: { score: Tally | undefined }): JSX.Element {
  return (
    <Show when={props.score?.asked ? props.score : undefined} keyed fallback={<td />}>
      {(score) => {
        const band = bandOf(score);
        return (
          <td
            data-standing={band}
            title={say('grid.score', { right: score.right, asked: score.asked })}
          >
            {band === 'few'
              ? `${score.right}/${score.asked}`
              : say('common.percent', { percent: percentOf(score) })}{' '}
            <b>{BANDS[band].sign}</b>
          </td>
        );
      }}
    </Show>
  );
}
