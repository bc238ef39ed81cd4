import { createEffect, createMemo, on, onCleanup, type JSX } from 'solid-js';
import { ticksIn } from '../../core/ticks';
import { flash } from '../flash';
import { Icon } from '../icon';

const FLICKER_MS = 500;

/** Two spikes at once flicker as one, or the flash limiter would starve the second. */
const lights = new Set<Element>();

/** The Friction Spike's sign and flicker. It is mounted exactly while the spike lasts. */
export function Spike(props: { ticksLeft: number; flickers: boolean }): JSX.Element {
  function hang(light: Element): void {
    if (props.flickers) lights.add(light);
    onCleanup(() => lights.delete(light));
  }
  // On the match's clock, so a pause stops the flicker too.
  const beat = createMemo(() => Math.ceil(props.ticksLeft / ticksIn(FLICKER_MS)));
  createEffect(on(beat, () => props.flickers && flash(lights, 0.42, FLICKER_MS - 150)));
  return (
    <>
      <div class="spike-light" ref={(element) => hang(element)} />
      <p class="spike" data-testid="spike">
        <span>
          <Icon name="warning" />
          DRAG ACTIVE
        </span>
      </p>
    </>
  );
}
