/** Every match runs on this one clock, whatever the screen's frame rate. */
export const TICKS_PER_SECOND = 60;

export const TICK_MS = 1000 / TICKS_PER_SECOND;

export function ticksIn(ms: number): number {
  return Math.round(ms / TICK_MS);
}

export function msIn(ticks: number): number {
  return Math.round(ticks * TICK_MS);
}

/** What a countdown shows: 1 until the very end, then 0. */
export function secondsUntil(deadline: number, tick: number): number {
  return Math.max(0, Math.ceil((deadline - tick) / TICKS_PER_SECOND));
}
