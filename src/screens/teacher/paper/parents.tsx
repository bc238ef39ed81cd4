import { For, Show, type JSX } from 'solid-js';
import { changesIn, sinceSettled, type Changes, type Days } from '../../../adventure/then-and-now';
import { DAY_MS } from '../../../core/days';
import { dateLocale } from '../../../language/dates';
import { listed } from '../../../language/formats';
import { showCorrection, showMaths, showQuestion } from '../../../language/notation';
import { say } from '../../../language/say';
import { levelName, topicName } from '../../../language/topic-name';
import { bandOf, percentOf } from '../../../learning/class-report/bands';
import { goingWell, questionsOn, type ToPractise } from '../../../learning/class-report/practice';
import { isFirstNumbers } from '../../../maths/paces';
import type { Question } from '../../../maths/question';
import { mistakeIn, skillOf } from '../../../maths/skills/registry';
import { Maths } from '../../../ui/maths';
import { ThenAndNow } from '../report/changes';
import { GrowthPlot } from '../report/growth-plot';
import { keyTo, PrintedQuestion } from './printed-question';
import type { Profile } from './profile';
import { Sheet } from './sheet';
import './parents.css';

const EXAMPLES = { plain: 4, pictured: 1 };

const dateOf = (day: number): string =>
  new Date(day * DAY_MS).toLocaleDateString(dateLocale(), { dateStyle: 'long', timeZone: 'UTC' });

function growingDaysOf({ row: { played }, growth }: Profile): Days {
  const [first, last] = [played[0] ?? 0, played.at(-1) ?? 0];
  const isFromTheStart = !growth.days.some(({ day }) => day < first);
  return isFromTheStart ? sinceSettled({ first, last }) : { first, last };
}

function adviceOn({ topic: { level } }: ToPractise): string {
  return say(`parents.how.${isFirstNumbers(level) ? 'first' : (skillOf(level)?.pace ?? 'mental')}`);
}

export function ParentsPage(props: { profile: Profile }): JSX.Element {
  const row = (): Profile['row'] => props.profile.row;
  const days = (): Days => growingDaysOf(props.profile);
  const grown = (): Profile['growth']['days'] =>
    props.profile.growth.days.filter(({ day }) => row().played.includes(day));
  // A line of zeros tells a parent nothing.
  const changes = (): Changes =>
    Object.fromEntries(
      Object.entries(changesIn(props.profile.growth, days())).filter(
        ([, { then, now }]) => then || now,
      ),
    );
  function dates(): string {
    const [first, last] = [dateOf(row().played[0] ?? 0), dateOf(days().last)];
    return first === last ? last : say('parents.dates', { first, last });
  }
  const well = (): string[] => goingWell(row(), props.profile.things);
  /** Advice that suits both things is given once. */
  function shared(): string | undefined {
    const [first, ...others] = new Set(props.profile.things.map(adviceOn));
    return others.length === 0 ? first : undefined;
  }
  return (
    <Sheet kind="parents" to={props.profile}>
      <header>
        <h2>{say('parents.title', { name: row().name })}</h2>
        <p>{dates()}</p>
      </header>
      <p>
        {say('parents.played', {
          name: row().name,
          days: row().days.size,
          answers: row().asked,
          percent: percentOf(row()),
        })}{' '}
        {bandOf(row()) !== 'help' && say('parents.missesPlanned')}
      </p>
      <h3>{say('parents.growth')}</h3>
      <div class="parents-growth">
        <ThenAndNow changes={changes()} days={days()} />
        <GrowthPlot days={grown()} measure={grown().at(-1)?.fluent ? 'fluent' : 'stars'} />
      </div>
      <Show when={changes().fluent ?? changes().stars}>
        <p class="note">
          <Maths text={say('parents.meanings', { sum: showMaths('3 + 4 = 7') })} />
        </p>
      </Show>
      <Show when={well().length > 0}>
        <p>{say('parents.secure', { skills: listed(well().map(levelName)) })}</p>
      </Show>
      <h3>{say('parents.things')}</h3>
      <Show when={shared()}>
        <p>{shared()}</p>
      </Show>
      <div class="parents-things">
        <For each={props.profile.things}>
          {(thing) => <Thing {...thing} hasAdvice={!shared()} />}
        </For>
      </div>
      <p>{say('parents.closing')}</p>
    </Sheet>
  );
}

const isPictured = (question: Question): boolean =>
  question.figure !== undefined || (question.kind === 'choice' && question.figures !== undefined);

function Thing(props: ToPractise & { hasAdvice: boolean }): JSX.Element {
  function examples(): Question[] {
    const asking = { topic: props.topic, stream: { seed: 1, side: 0 } };
    const some = questionsOn(asking, EXAMPLES.plain, props.missed);
    return some.slice(0, some.some(isPictured) ? EXAMPLES.pictured : EXAMPLES.plain);
  }
  /** A mistake's name means little at home without a case of it. */
  function instance(): string {
    const { question, entry } = props.example ?? {};
    if (question?.prompt !== 'sum' || !entry || mistakeIn(question, entry) !== props.mistake?.what)
      return '';
    return say('parents.instance', { sum: showQuestion(question), entry: showMaths(entry) });
  }
  return (
    <section data-testid="to-practise">
      <h4>{topicName(props.topic)}</h4>
      <Show when={props.isWeak}>
        <p>{say('parents.weak')}</p>
      </Show>
      <Show when={props.hasAdvice}>
        <p>{adviceOn(props)}</p>
      </Show>
      <Show when={props.mistake}>
        {(mistake) => (
          <p>
            {say('parents.mistake', { name: say(`mistake.${mistake().what}`) })}{' '}
            <Maths text={instance()} />
          </p>
        )}
      </Show>
      <ul>
        <For each={examples()}>
          {(question) => (
            <li>
              <Show
                when={isPictured(question)}
                fallback={<Maths text={showCorrection(question)} />}
              >
                <PrintedQuestion question={question} />
                <Maths text={say('parents.answer', { solution: keyTo(question) })} />
              </Show>
            </li>
          )}
        </For>
      </ul>
    </section>
  );
}
