import { createMemo, For, Show, type JSX } from 'solid-js';
import { recordYear } from '../../../device/give-year';
import { settings, who } from '../../../device/preferences';
import { go } from '../../../device/route';
import { watchStillHere } from '../../../device/still-here';
import { arrowAfter, showQuestion, showSolution, showCorrection } from '../../../language/notation';
import { say } from '../../../language/say';
import type { Model } from '../../../learning/model/model';
import { wantsYear } from '../../../learning/model/placement';
import { knowingOf, practiseNext, slowFacts } from '../../../learning/model/practise-next';
import type { Question } from '../../../maths/question';
import { Missed } from '../../../play/help/missed';
import { PractiseThese } from '../../../play/help/practise-these';
import { Icon } from '../../../ui/icon';
import { Maths } from '../../../ui/maths';
import { YearPicker } from '../../shared/year-picker';

const PRACTISE_MINE = 'practice?level=mine&start=1';

/** What the pupil missed, then what is right but slow. A newcomer is offered placement. */
export function Next(props: { model: Model; own: readonly Question[] }): JSX.Element {
  const missed = createMemo(() => practiseNext(props.model, props.own));
  const slow = createMemo(() => slowFacts(props.model));
  const nothing = (): string =>
    props.model.answered === 0 ? say('progress.nothingYet') : say('progress.noTrouble');
  const isStillHere = watchStillHere();
  async function place(year: number): Promise<void> {
    await recordYear(who().id, year);
    if (isStillHere()) go(`${PRACTISE_MINE}&timer=off`);
  }
  return (
    <>
      <section class="card stack progress-next">
        <h2>{say('progress.next')}</h2>
        <Show
          when={missed().length > 0}
          fallback={
            <>
              <p>{nothing()}</p>
              <a class="button green display" href={`#/${PRACTISE_MINE}`}>
                <Icon name="play" />
                {say('progress.practise')}
              </a>
            </>
          }
        >
          <p class="note">{say('progress.nextNote')}</p>
          <List questions={missed()} model={props.model} testId="practise-next" />
          <PractiseThese misses={missed()} areAskable class="green display" />
        </Show>
      </section>
      <Show when={slow().length > 0}>
        <section class="card stack progress-next">
          <h2>{say('progress.slow')}</h2>
          <List questions={slow()} model={props.model} testId="slow-facts" />
          <PractiseThese misses={slow()} class="plain" label={say('progress.speedUp')} />
        </section>
      </Show>
      <Show
        when={wantsYear(props.model)}
        fallback={
          <details class="card progress-next" data-testid="place-again">
            <summary>{say('placement.again')}</summary>
            <YearPicker onPick={(year) => void place(year)} />
          </details>
        }
      >
        <section class="card stack progress-next">
          <h2>{say('placement.title')}</h2>
          <YearPicker onPick={(year) => void place(year)} />
        </section>
      </Show>
    </>
  );
}

function List(props: {
  questions: readonly Question[];
  model: Model;
  testId: string;
}): JSX.Element {
  return (
    <ul data-testid={props.testId}>
      <For each={props.questions}>
        {(question) => (
          <li>
            <Missed
              question={question}
              child={knowingOf(props.model)}
              readAloud={settings().readAloud}
            >
              <Show
                when={question.prompt !== 'gap'}
                fallback={<Maths text={showCorrection(question)} />}
              >
                <Maths text={showQuestion(question)} />{' '}
                {question.prompt === 'sum' ? '=' : arrowAfter(showQuestion(question))}{' '}
                <b>
                  <Maths text={showSolution(question)} />
                </b>
              </Show>
            </Missed>
          </li>
        )}
      </For>
    </ul>
  );
}
