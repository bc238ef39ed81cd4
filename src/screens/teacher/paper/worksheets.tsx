import { For, Show, type JSX } from 'solid-js';
import { showCount, showSeconds } from '../../../language/formats';
import { say } from '../../../language/say';
import { topicName } from '../../../language/topic-name';
import { linesFor } from '../../../learning/class-report/worksheet';
import type { Question } from '../../../maths/question';
import type { Topic } from '../../../maths/topics';
import { Maths } from '../../../ui/maths';
import { keyTo, PrintedQuestion } from './printed-question';
import type { Addressee } from './profile';
import { Sheet } from './sheet';
import './worksheets.css';

export interface Worksheet {
  /** One copy for each. With nobody, one copy has no name. */
  readonly copies: readonly Addressee[];
  /** Undefined for a child's own questions. */
  readonly topic?: Topic;
  readonly columns: readonly (readonly Question[])[];
}

const titleOf = ({ topic }: Worksheet): string => (topic ? topicName(topic) : say('worksheet.own'));

/** `code` is on the sheets and on their key, so that last week's key is not taken for it. */
export function Worksheets(props: { sheets: readonly Worksheet[]; code: number }): JSX.Element {
  const code = (): string => say('worksheet.number', { code: showSeconds(props.code) });
  return (
    <>
      <For each={props.sheets}>
        {(sheet) => (
          <For each={sheet.copies.length > 0 ? sheet.copies : [undefined]}>
            {(to) => (
              <Sheet kind="worksheet" to={to}>
                <header>
                  <h2>{titleOf(sheet)}</h2>
                  <small>{code()}</small>
                  <p>
                    {say('worksheet.name')}{' '}
                    <b class="printed-blank">
                      <bdi>{to?.pupil.name}</bdi>
                    </b>
                  </p>
                  <p>
                    {say('worksheet.date')} <span class="printed-blank" />
                  </p>
                </header>
                <div class="worksheet-columns">
                  <For each={sheet.columns}>
                    {(column) => (
                      <ol>
                        <For each={column}>
                          {(question) => (
                            <li style={{ '--lines': linesFor(question) }}>
                              <small>{showCount(sheet.columns.flat().indexOf(question) + 1)}</small>
                              <PrintedQuestion question={question} />
                            </li>
                          )}
                        </For>
                      </ol>
                    )}
                  </For>
                </div>
              </Sheet>
            )}
          </For>
        )}
      </For>
      <article class="sheet answer-key" data-testid="answer-key">
        <h2>{say('worksheet.key')}</h2>
        <p>{say('worksheet.equal')}</p>
        <For each={props.sheets}>
          {(sheet) => (
            <section>
              <h3>
                <Show when={!sheet.topic} fallback={titleOf(sheet)}>
                  <bdi>{sheet.copies[0]?.pupil.name}</bdi>
                </Show>{' '}
                <small>{code()}</small>
              </h3>
              <ol>
                <For each={sheet.columns.flat()}>
                  {(question, at) => (
                    <li>
                      <small>{showCount(at() + 1)}</small>
                      <b>
                        <Maths text={keyTo(question)} />
                      </b>
                    </li>
                  )}
                </For>
              </ol>
            </section>
          )}
        </For>
      </article>
    </>
  );
}
