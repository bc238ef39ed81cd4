import { createMemo, createResource, createSignal, For, Show, type JSX } from 'solid-js';
import { grouped } from '../../../core/groups';
import { readClasses, type ClassView } from '../../../device/classes';
import { leaveClass, rejoinClass } from '../../../device/pupil-changes';
import { thisDevice } from '../../../device/this-device';
import { className } from '../../../language/class-names';
import { dateInWords } from '../../../language/dates';
import { say } from '../../../language/say';
import type { Pupil } from '../../../record/roster';
import { catchFocus } from '../../../ui/focus';
import { Icon } from '../../../ui/icon';
import { Delete } from '../../shared/pupil-editor/removal';

interface LeaversProps {
  readonly pupils: readonly Pupil[];
  /** Runs a change, reads the class again, and shows what the change returns. */
  change(work: () => Promise<string | undefined>): void;
}

const idsOf = (pupils: readonly Pupil[]): string[] => pupils.map(({ id }) => id);

export function NewYear(props: LeaversProps): JSX.Element {
  const [isAsking, setAsking] = createSignal(false);
  const [classes] = createResource(
    () => isAsking() && props.pupils,
    () => readClasses(thisDevice()),
  );
  /** Those that are some of the device's pupils, but not all. */
  const parts = (): ClassView[] =>
    (classes() ?? []).filter(
      ({ pupils }) => pupils.length > 0 && pupils.length < props.pupils.length,
    );
  const allLeave = (pupils: readonly Pupil[]): JSX.Element => (
    <button type="button" class="button orange" onClick={() => leave(idsOf(pupils))}>
      {say('leavers.allLeave', { count: pupils.length })}
    </button>
  );
  const named = (name: string, pupils: readonly Pupil[]): JSX.Element => (
    <fieldset class="chips">
      <legend>
        <bdi>{name}</bdi>
      </legend>
      {allLeave(pupils)}
    </fieldset>
  );
  function leave(ids: readonly string[]): void {
    props.change(async () => {
      await leaveClass(ids);
      setAsking(false);
      return say('leavers.left', { count: ids.length });
    });
  }
  return (
    <>
      <div class="row">
        <button
          type="button"
          class="button plain"
          aria-expanded={isAsking()}
          onClick={() => setAsking((was) => !was)}
        >
          <Icon name="restart" />
          {say('leavers.newYear')}
        </button>
      </div>
      <Show when={isAsking() && !classes.loading}>
        <div class="stack" ref={catchFocus}>
          <p>{say('leavers.newYearNote')}</p>
          <Show when={parts().length > 0} fallback={allLeave(props.pupils)}>
            <For each={parts()}>
              {({ schoolClass, pupils }) => named(className(schoolClass), pupils)}
            </For>
            {named(say('report.everyone'), props.pupils)}
          </Show>
        </div>
      </Show>
    </>
  );
}

/** By the day that they left, so that a whole year can be brought back at once. */
export function Leavers(props: LeaversProps): JSX.Element {
  const [doomed, setDoomed] = createSignal<Pupil>();
  const days = createMemo(() => {
    const latestFirst = [...props.pupils].sort((a, b) => b.changedAt - a.changedAt);
    return [...grouped(latestFirst, ({ changedAt }) => dateInWords(changedAt))];
  });
  function rejoin(pupils: readonly Pupil[]): void {
    props.change(async () => {
      await rejoinClass(idsOf(pupils));
      return say('leavers.back', { count: pupils.length });
    });
  }
  const row = (pupil: Pupil): JSX.Element => (
    <li class="stack">
      <div class="row class-leaver">
        <bdi>{pupil.name}</bdi>
        <button
          type="button"
          class="button plain"
          aria-label={say('leavers.bringBackName', { name: pupil.name })}
          onClick={() => rejoin([pupil])}
        >
          {say('leavers.bringBack')}
        </button>
        <button
          type="button"
          class="button plain"
          aria-label={say('leavers.deleteName', { name: pupil.name })}
          aria-expanded={doomed() === pupil}
          onClick={() => setDoomed((was) => (was === pupil ? undefined : pupil))}
        >
          <Icon name="trash" />
        </button>
      </div>
      <Show when={doomed() === pupil}>
        <Delete pupil={pupil} pupils={[]} onDone={(news) => props.change(async () => news)} />
      </Show>
    </li>
  );
  return (
    <details>
      <summary>{say('leavers.title', { count: props.pupils.length })}</summary>
      <For each={days()}>
        {([date, pupils]) => (
          <section>
            <div class="row class-leaver">
              <h3>{say('leavers.leftOn', { date, count: pupils.length })}</h3>
              <Show when={pupils.length > 1}>
                <button type="button" class="button plain" onClick={() => rejoin(pupils)}>
                  {say('leavers.bringAllBack', { count: pupils.length })}
                </button>
              </Show>
            </div>
            <ul class="desk-list">
              <For each={pupils}>{row}</For>
            </ul>
          </section>
        )}
      </For>
    </details>
  );
}
