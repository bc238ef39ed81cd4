import { createResource, createSignal, Show, untrack, type JSX } from 'solid-js';
import { refusal } from '../../../core/refusal';
import { playAs } from '../../../device/named';
import { choices, choose, setLesson, who } from '../../../device/preferences';
import { record } from '../../../device/record';
import { go } from '../../../device/route';
import { watchStillHere } from '../../../device/still-here';
import { gameOf } from '../../../games/registry';
import { rich } from '../../../language/rich';
import { say } from '../../../language/say';
import { groupedCode } from '../../../lessons/codes/characters';
import { partnerOf } from '../../../lessons/company';
import type { Lesson } from '../../../lessons/lesson';
import { isGuest } from '../../../record/guest';
import { readRoster } from '../../../record/roster';
import type { Person } from '../../../record/slots';
import { LessonSummary } from '../../shared/lesson-summary';
import { WithPin } from '../../shared/pin-gate';
import { NamePicker } from './name-picker';

export function InLesson(props: { lesson: Lesson; onAnother(): void }): JSX.Element {
  const [pupils] = createResource(async () => (await readRoster(record)).pupils);
  const [isEnding, setEnding] = createSignal(false);
  /** Whoever has given their name, and has yet to give their partner's. */
  const [first, setFirst] = createSignal<Person>();
  const hasPartner = (): boolean =>
    props.lesson.choices.rival === 'friend' && (gameOf(props.lesson.game)?.seats.most ?? 1) > 1;
  const isStillHere = watchStillHere();

  function start(): void {
    if (isStillHere()) go(`${props.lesson.game}?start=1`);
  }

  async function end(): Promise<void> {
    await setLesson(undefined);
    if (isStillHere()) go();
  }

  async function nameFirst(person: Person): Promise<void> {
    await playAs(person);
    if (!hasPartner()) return start();
    setFirst(person);
  }

  async function namePartner({ id }: Person): Promise<void> {
    if (!isGuest(id) && id === who().id) throw refusal('join.ownPartner');
    await choose({ partner: isGuest(id) ? '' : id });
    start();
  }

  function picker(all: readonly Person[], person?: Person): JSX.Element {
    if (!person) {
      return <NamePicker pupils={all} onPick={nameFirst} />;
    }
    return (
      <>
        <NamePicker
          partnerOf={person}
          pupils={all.filter(({ id }) => id !== person.id)}
          usual={partnerOf(person, untrack(choices), all)}
          onPick={namePartner}
        />
        <button class="button plain" onClick={() => setFirst(undefined)}>
          {say('join.notMe', { name: person.name })}
        </button>
      </>
    );
  }

  return (
    <>
      <section class="card stack">
        <LessonSummary lesson={props.lesson} />
        <Show when={pupils()}>{(all) => <>{picker(all(), first())}</>}</Show>
      </section>
      <div class="card row lesson-state">
        <p>{rich('join.inLesson', { code: groupedCode(props.lesson.code) })}</p>
        <button class="button plain" onClick={() => props.onAnother()}>
          {say('join.anotherCode')}
        </button>
        <button class="button plain" onClick={() => setEnding(true)}>
          {say('join.end')}
        </button>
      </div>
      <Show when={isEnding()}>
        <WithPin
          reason={say('pin.toEnd')}
          action={() => void end()}
          onCancel={() => setEnding(false)}
        />
      </Show>
    </>
  );
}
