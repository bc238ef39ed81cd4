import { createEffect, on } from 'solid-js';
import { TICK_MS } from '../../../core/ticks';
import { calm } from '../../../ui/look';
import type { RaceState } from '../rules/race';
import type { RaceMatch } from './race-match';

/** Ticks between two keyframes, and between two placings in Calm. */
const STRIDE = 6;
const REPLAN_TICKS = 60;
/** Well past the next replanning, in case that comes late. */
const STRIDES_AHEAD = 14;

/** An element's transform in a state. `from` is the state that this stretch of flight starts in. */
export type Placing = (state: RaceState, from: RaceState) => string;

/**
 * Gives `ref`s that keep elements in step with the race. Drawing each frame from the page would
 * take 15% of the main thread. So the rules are played ahead with no inputs, which is exact until
 * somebody answers, and the browser's compositor flies that path by itself.
 */
export function createGlide(
  match: RaceMatch,
): (placing: Placing) => (element: HTMLElement) => void {
  const gliders: { element: HTMLElement; placing: Placing; flight?: Animation }[] = [];
  let plannedAt = -Infinity;
  /** When tick 0 would have been. One stretch joins the next only if they agree on it. */
  let origin = 0;

  function plan(from: RaceState): void {
    // On the telemetry's beat, so that both share one frame.
    plannedAt = from.tick - (from.tick % (calm() ? STRIDE : REPLAN_TICKS));
    const moves = !calm() && !match.paused() && !match.over();
    const path = moves ? pathFrom(from) : [];
    const measured = performance.now() - from.tick * TICK_MS;
    if (Math.abs(measured - origin) > 2 * TICK_MS) origin = measured;
    for (const glider of gliders) {
      const { element, placing } = glider;
      glider.flight?.cancel();
      element.style.transform = placing(from, from);
      const transform = path.map((state) => placing(state, from));
      if (new Set(transform).size < 2) continue;
      const duration = STRIDES_AHEAD * STRIDE * TICK_MS;
      glider.flight = element.animate({ transform }, { duration, fill: 'forwards' });
      glider.flight.startTime = origin + from.tick * TICK_MS;
    }
  }

  function pathFrom(from: RaceState): RaceState[] {
    const path = [from];
    for (let state = from, ticks = 1; ticks <= STRIDES_AHEAD * STRIDE; ticks++) {
      if (!match.rules.isOver(state)) state = match.rules.step(state, []).state;
      if (ticks % STRIDE === 0) path.push(state);
    }
    return path;
  }

  match.onEvent(({ kind }) => kind === 'answered' && (plannedAt = -Infinity));
  match.onFrame(
    (state) => state.tick - plannedAt >= (calm() ? STRIDE : REPLAN_TICKS) && plan(state),
  );
  createEffect(on([calm, match.paused, match.over], () => plan(match.state())));
  return (placing) => (element) => gliders.push({ element, placing });
}
