import { createEffect, createMemo, on, type JSX } from 'solid-js';
import { ticksIn } from '../../core/ticks';
import { flash } from '../flash';
import { Icon } from '../icon';

const FLICKER_MS = 500;

/** The Friction Spike's sign and flicker. It is mounted exactly while the spike lasts. */
export function Spike(props: { ticksLeft: number; flickers: boolean }): JSX.Element {
  let light: HTMLDivElement | undefined;
  // On the match's clock, so a pause stops the flicker too.
  const beat = createMemo(() => Math.ceil(props.ticksLeft / ticksIn(FLICKER_MS)));
  createEffect(on(beat, () => props.flickers && flash(light, 0.42, FLICKER_MS - 150)));
  return (
    <>
      <div class="spike-light" ref={(element) => (light = element)} />
      <p class="spike" data-testid="spike">
        <span>
          <Icon name="warning" />
          DRAG ACTIVE
        </span>
      </p>
    </>
  );
}
