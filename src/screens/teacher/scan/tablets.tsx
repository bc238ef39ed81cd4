import { createSignal, For, Show, type JSX } from 'solid-js';
import { COLLECTED, gapsIn, withoutGap, type Tablet } from '../../../backup/bundles/collected';
import type { Awaited } from '../../../backup/bundles/roll';
import { tabletNumber } from '../../../device/bundles';
import type { ClassView } from '../../../device/classes';
import { slots } from '../../../device/slots';
import { className } from '../../../language/class-names';
import { listed, showCount } from '../../../language/formats';
import { say } from '../../../language/say';
import { WithPin } from '../../shared/pin-gate';
import { GapNote } from '../backup/stretches';

interface CountProps {
  readonly roll: readonly Awaited[];
  readonly classes: readonly ClassView[];
}

export function TabletCount(props: CountProps): JSX.Element {
  const unread = (): Awaited[] => props.roll.filter(({ read }) => read === 0);
  const read = (): number => props.roll.length - unread().length;
  function nameOf({ device = '', class: id, number }: Awaited): string {
    const view = props.classes.find(({ schoolClass }) => schoolClass.id === id);
    if (!view || !number) return tabletNumber(device);
    return props.classes.length === 1
      ? showCount(number)
      : say('scan.numberIn', { number, name: className(view.schoolClass) });
  }
  return (
    <Show when={props.roll.length > 0}>
      <h2 aria-live="polite" data-testid="tablets-read" data-count={read()}>
        {say('scan.tablets', { read: read(), all: props.roll.length })}
      </h2>
      <Show when={unread().length > 0}>
        <p class="note">
          {say('scan.unread', {
            count: unread().length,
            numbers: listed(unread().map(nameOf), 'and'),
          })}
        </p>
      </Show>
      <For each={props.roll.filter((one) => one.read > 1)}>
        {(one) => <p class="problem">{say('scan.sameNumber', { number: nameOf(one) })}</p>}
      </For>
    </Show>
  );
}

interface UnfinishedProps {
  /** Every tablet that this device has read, on this visit or before. */
  readonly all: readonly Tablet[];
  readonly roll: readonly Awaited[];
  onChange(): unknown;
}

/** A class's tablets are counted for as long as it has them. */
const unreadOf = ({ roll }: UnfinishedProps): string[] =>
  roll.flatMap(({ device, read }) => (device && read === 0 ? device : []));

type Change = (tablets: readonly Tablet[]) => Tablet[];

/** Gaps and missing tablets stay on show until they are read, or the teacher gives them up. */
export function Unfinished(props: UnfinishedProps): JSX.Element {
  const [asked, setAsked] = createSignal<{ change: Change }>();
  async function apply(change: Change): Promise<void> {
    await slots.update(COLLECTED, (tablets = []) => change(tablets));
    setAsked();
    props.onChange();
  }
  function forgetUnread(): void {
    const unread = unreadOf(props);
    setAsked({ change: (all) => all.filter(({ device }) => !unread.includes(device)) });
  }
  return (
    <>
      <For each={gapsIn(props.all)}>
        {(gap) => (
          <GapNote gap={gap} tablets={props.all}>
            <button
              class="button plain"
              onClick={() => setAsked({ change: (all) => withoutGap(all, gap.device) })}
            >
              {say('scan.doWithout')}
            </button>
          </GapNote>
        )}
      </For>
      <Show when={props.roll.some(({ read }) => read > 0) && unreadOf(props).length > 0}>
        <div>
          <button class="button plain" onClick={forgetUnread}>
            {say('scan.forget', { count: unreadOf(props).length })}
          </button>
        </div>
      </Show>
      <Show when={asked()} keyed>
        {({ change }) => <WithPin action={() => void apply(change)} onCancel={() => setAsked()} />}
      </Show>
    </>
  );
}
