import type { JSX } from 'solid-js';
import { CSV_START, csvLines, type CsvSeparator } from '../../../exchange/csv';
import { ANSWER_HEADINGS, answerRow, summaryRows } from '../../../exchange/report-csv';
import type { ClassReport } from '../../../pupils/class-report/class-report';
import type { Learner } from '../../../pupils/class-report/pupil-row';
import { Icon } from '../../../ui/icon';
import { localDate, localStamp } from '../../desk/dates';
import { stepOf, type Job } from '../../desk/job';
import { download } from '../../desk/saving';
import { createTask, TaskStatus } from '../../desk/task';
import { record } from '../../record';
import type { Dates } from './period';

const ROWS_A_PIECE = 2000;

interface ExportsProps {
  readonly span: Dates;
  readonly learners: readonly Learner[];
  readonly report: ClassReport;
}

const separator = (): CsvSeparator => ((1.5).toLocaleString().includes(',') ? ';' : ',');

function save(what: string, pieces: readonly BlobPart[]): string {
  const name = `spooky-math-${what}-${localDate(Date.now())}.csv`;
  download(new File([CSV_START, ...pieces], name, { type: 'text/csv' }));
  return `Look for ${name} in your downloads.`;
}

export function Exports(props: ExportsProps): JSX.Element {
  const task = createTask();
  function saveSummary(): void {
    const text = csvLines(summaryRows(props.report), separator());
    task.run(async () => save('class', [text]));
  }

  async function saveAnswers(job: Job): Promise<string> {
    const [learners, span] = [props.learners, props.span];
    const pause = stepOf(job, 'Gathering');
    const pieces: BlobPart[] = [csvLines([ANSWER_HEADINGS], separator())];
    for (const [index, { name, ids }] of learners.entries()) {
      const answers = await record.read('answer', { ...span, pupils: ids });
      for (let at = 0; at < answers.length; at += ROWS_A_PIECE) {
        const rows = answers
          .slice(at, at + ROWS_A_PIECE)
          .map((answer) => answerRow(name, localStamp(answer.time), answer));
        pieces.push(new Blob([csvLines(rows, separator())]));
        await pause(index / learners.length);
      }
    }
    return save('answers', pieces);
  }

  return (
    <>
      <div class="row">
        <button class="button" onClick={() => print()}>
          <Icon name="print" />
          Print
        </button>
        <button class="button plain" onClick={saveSummary}>
          <Icon name="download" />
          Summary CSV
        </button>
        <button class="button plain" onClick={() => task.run(saveAnswers)}>
          <Icon name="download" />
          Answers CSV
        </button>
      </div>
      <TaskStatus task={task} />
    </>
  );
}
