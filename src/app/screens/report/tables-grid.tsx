import { For, Show, type JSX } from 'solid-js';
import type { ClassReport } from '../../../pupils/class-report/class-report';
import {
  ENOUGH_ANSWERS,
  HELP_BELOW,
  percentOf,
  SECURE_FROM,
  standingOf,
} from '../../../pupils/class-report/scores';
import type { Score, Standing } from '../../../pupils/class-report/scores';

/** Each has a sign as well as a colour, for a grey printer and for colour-blind eyes. */
const STANDINGS: Readonly<Record<Standing, { sign: string; words: string }>> = {
  help: { sign: '!', words: `Needs help: under ${HELP_BELOW}%` },
  nearly: { sign: '~', words: 'Nearly there' },
  secure: { sign: '+', words: `Secure: ${SECURE_FROM}% or more` },
  few: { sign: '', words: `Under ${ENOUGH_ANSWERS} answers: right / asked` },
};

export function TablesGrid(props: { report: ClassReport }): JSX.Element {
  const tables = (): number[] => [...props.report.tables.keys()];
  return (
    <section class="card stack report-tables">
      <h2 id="report-tables">Pupils and tables</h2>
      <p class="row note">
        <For each={Object.entries(STANDINGS)}>
          {([standing, { sign, words }]) => (
            <span class="report-key" data-standing={standing}>
              <b>{sign}</b> {words}
            </span>
          )}
        </For>
      </p>
      <div class="report-scroll" role="region" aria-labelledby="report-tables" tabindex="0">
        <table>
          <thead>
            <tr>
              <th scope="col">Pupil</th>
              <th scope="col">Answers</th>
              <th scope="col">All</th>
              <For each={tables()}>{(table) => <th scope="col">×{table}</th>}</For>
            </tr>
          </thead>
          <tbody>
            <For each={props.report.rows}>{(row) => <Line {...row} columns={tables()} />}</For>
          </tbody>
          <tbody class="report-class">
            <Line {...props.report} name="Whole class" columns={tables()} />
          </tbody>
        </table>
      </div>
      <p class="note">The share of right answers. 6 × 7 and 42 ÷ 6 count under both ×6 and ×7.</p>
    </section>
  );
}

interface LineProps extends Score {
  readonly name: string;
  readonly tables: ReadonlyMap<number, Score>;
  readonly columns: readonly number[];
}

function Line(props: LineProps): JSX.Element {
  return (
    <tr>
      <th scope="row">{props.name}</th>
      <td>{props.asked}</td>
      <Mark score={props} />
      <For each={props.columns}>{(table) => <Mark score={props.tables.get(table)} />}</For>
    </tr>
  );
}

function Mark(props: { score: Score | undefined }): JSX.Element {
  return (
    <Show when={props.score?.asked ? props.score : undefined} keyed fallback={<td />}>
      {(score) => {
        const standing = standingOf(score);
        return (
          <td data-standing={standing} title={`${score.right} right of ${score.asked}`}>
            {standing === 'few' ? `${score.right}/${score.asked}` : `${percentOf(score)}%`}{' '}
            <b>{STANDINGS[standing].sign}</b>
          </td>
        );
      }}
    </Show>
  );
}
