import { createResource, createSignal, onCleanup, onMount, Show, type JSX } from 'solid-js';
import { isAtDesk, isUnlocked, PIN, PIN_LENGTH, setUnlocked } from '../../device/pin';
import { slots } from '../../device/slots';
import { westernDigits } from '../../language/marks';
import { say } from '../../language/say';
import { takeFocus } from '../../ui/focus';
import { Icon } from '../../ui/icon';
import './pin-gate.css';
import { WayBackIn } from './pin-gate-forgotten';

interface GateProps {
  /** What the PIN is wanted for, where the screen does not show that. */
  readonly reason?: string;
  /** What can be done without it. */
  readonly whileLocked?: JSX.Element;
  onCancel?(): void;
}

/** Shows its children when no PIN is set, or once it has been typed. */
export function PinGate(props: GateProps & { children: JSX.Element }): JSX.Element {
  const [stored] = createResource(async () => ({ pin: await slots.read(PIN) }));
  const [isForgotten, setForgotten] = createSignal(false);
  // On a child's screen the PIN opens this one thing, and is forgotten with it.
  if (!isAtDesk()) onCleanup(() => setUnlocked(false));
  return (
    <Show when={stored()}>
      <Show when={stored()?.pin && !isUnlocked()} fallback={props.children}>
        <section class="card stack pin-gate" aria-label={say('pin.title')}>
          <Icon name="lock" />
          <Show when={!isForgotten()} fallback={<WayBackIn />}>
            <Show when={props.reason}>
              <p>{props.reason}</p>
            </Show>
            <PinEntry pin={stored()?.pin ?? ''} />
          </Show>
          <Show when={props.onCancel}>
            <div>
              <button class="button green" onClick={() => props.onCancel?.()}>
                {say('common.cancel')}
              </button>
            </div>
          </Show>
          <button class="button plain" onClick={() => setForgotten((was) => !was)}>
            {isForgotten() ? say('pin.remembered') : say('pin.forgotten')}
          </button>
          {props.whileLocked}
        </section>
      </Show>
    </Show>
  );
}

/** Does one thing, as soon as the gate lets it. */
export function WithPin(props: GateProps & { action(): void }): JSX.Element {
  function Act(): JSX.Element {
    onMount(() => props.action());
    return null;
  }
  return (
    <PinGate reason={props.reason} onCancel={props.onCancel}>
      <Act />
    </PinGate>
  );
}

function PinEntry(props: { pin: string }): JSX.Element {
  const [isWrong, setWrong] = createSignal(false);
  function check(field: HTMLInputElement): void {
    const typed = westernDigits(field.value);
    setWrong(typed.length === PIN_LENGTH && typed !== props.pin);
    if (typed === props.pin) setUnlocked(true);
    else if (isWrong()) field.value = '';
  }
  return (
    <>
      <label class="stack">
        <b>{say('pin.type')}</b>
        <input
          class="field pin-field"
          type="password"
          inputmode="numeric"
          autocomplete="off"
          maxLength={PIN_LENGTH}
          ref={takeFocus}
          onInput={({ currentTarget }) => check(currentTarget)}
        />
      </label>
      <p role="alert">{isWrong() ? say('pin.wrong') : ''}</p>
    </>
  );
}
