import { createResource, createSignal, For, Show, untrack, type JSX } from 'solid-js';
import { resultsBundle } from '../../../device/bundles';
import { isUnlocked, PIN } from '../../../device/pin';
import { tabletClass } from '../../../device/preferences';
import { go } from '../../../device/route';
import { watchStillHere } from '../../../device/still-here';
import { slots } from '../../../device/slots';
import { thisDevice } from '../../../device/this-device';
import { say } from '../../../language/say';
import { SLOW_FRAME_MS } from '../../../platform/moving-codes/sending';
import { Icon } from '../../../ui/icon';
import { whenIdle } from '../../../ui/idle';
import { ignoreSecondTap } from '../../../ui/second-tap';
import { PinGate } from '../../shared/pin-gate';
import { createSending, SendingView } from './sending';

/** A class's tablet that is put down goes back to its names, this long after a slow round of the code. */
const PUT_DOWN_MS = 180_000;

/** Anyone may show them. Only the PIN closes a sending at once, or reaches older results or a file. */
export function NewResults(props: { nav(): JSX.Element }): JSX.Element {
  const [stored] = createResource(async () => ({ pin: await slots.read(PIN) }));
  const isOpen = (): boolean => !!stored() && (!stored()?.pin || isUnlocked());
  const [isAsking, setAsking] = createSignal(false);
  const [first, setFirst] = createSignal<number>();
  const [known, setKnown] = createSignal<{ starts: readonly number[]; label: string }>();
  const sending = createSending(async (pause) => {
    const results = await resultsBundle(thisDevice(), pause, first());
    // Kept, so that the list stays under the keyboard while another code is made.
    setKnown(results);
    return results;
  });
  function startFrom(value: string): void {
    setFirst(value ? Number(value) : undefined);
    sending.remake();
  }
  const isStillHere = watchStillHere();
  async function done(): Promise<void> {
    if (isOpen()) await sending.bundle()?.markSent();
    if (isStillHere()) go();
  }
  function GoesBack(back: { frames: number }): JSX.Element {
    whenIdle(PUT_DOWN_MS + untrack(() => back.frames) * SLOW_FRAME_MS, () => go());
    return null;
  }
  return (
    <>
      <Show when={isOpen()}>{props.nav()}</Show>
      <Show when={tabletClass() ? sending.code() : undefined} keyed>
        {({ frames }) => <GoesBack frames={frames.length} />}
      </Show>
      <SendingView
        sending={sending}
        isLocked={!isOpen()}
        onShown={() => void sending.bundle()?.markShown()}
      >
        <Show when={known()}>
          {(one) => <h2>{say('moving.tablet', { number: one().label })}</h2>}
        </Show>
        <Show when={sending.bundle()}>
          {(bundle) => (
            <p data-testid="sending" data-answers={bundle().answers}>
              {say('send.resultsHow', { answers: bundle().answers })}
            </p>
          )}
        </Show>
        <button
          class="button green"
          disabled={!sending.bundle()}
          ref={ignoreSecondTap}
          onClick={() => void done()}
        >
          <Icon name="check" />
          {say('send.done')}
        </button>
        <p class="note">{say(isOpen() ? 'send.doneNote' : 'send.lockedNote')}</p>
        <Show when={isOpen() && known()?.starts.length}>
          <label class="field-label">
            {say('send.startFrom')}
            <select class="field" onChange={({ currentTarget }) => startFrom(currentTarget.value)}>
              <option value="">{say('send.fromNew')}</option>
              <For each={known()?.starts}>
                {(entry, at) => <option value={at()}>{say('send.fromEntry', { entry })}</option>}
              </For>
            </select>
          </label>
        </Show>
        <Show when={stored()?.pin}>
          <Show
            when={isAsking()}
            fallback={
              <button class="button plain" onClick={() => setAsking(true)}>
                <Icon name="lock" />
                {say('send.more')}
              </button>
            }
          >
            <PinGate onCancel={() => setAsking(false)}>{null}</PinGate>
          </Show>
        </Show>
      </SendingView>
    </>
  );
}
