// The wind sets how fast things fly, and so how often they must be drawn.
import { clamp } from '../../core/numbers';

/** Between gusts, as a share of a gust. A step is then no longer than a gust's at full rate. */
export const BREEZE = 0.2;
export const BREEZE_FRAME_MS = 1000 / (60 * BREEZE);
const RISE_SECONDS = 0.15;
const FALL_SECONDS = 0.45;

/** All that a picture of the scenery depends on. */
export interface Moment {
  /** The clock of what is slow. It stops only when the wind does. */
  readonly seconds: number;
  /** The clock of what the wind carries. */
  readonly blown: number;
  /** From 0, at rest, to 1 in a gust. */
  readonly wind: number;
}

export const AT_REST: Moment = { seconds: 0, blown: 0, wind: 0 };

/** From 0 at rest to 1 in a breeze or more. */
export function liveliness({ wind }: Moment): number {
  return Math.min(1, wind / BREEZE);
}

/** The wind rises while a gust lasts, dies with it, and otherwise stays at `least`. */
export function blow(from: Moment, gap: number, gustLeft: number, least: number): Moment {
  const wanted = clamp(gustLeft / FALL_SECONDS, least, 1);
  const wind = Math.min(wanted, from.wind + gap / RISE_SECONDS);
  return { seconds: from.seconds + gap * liveliness(from), blown: from.blown + gap * wind, wind };
}

/** Whether a frame can be left out, after so many were, and the next step be no longer than a gust's. */
export function canSkip({ wind }: Moment, skipped: number): boolean {
  return (skipped + 2) * Math.max(wind, BREEZE) <= 1;
}
