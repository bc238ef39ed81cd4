import { clamp } from '../../../core/numbers';
import { ticksIn } from '../../../core/ticks';
import type { Point } from './board';

export const QUESTIONS_A_TURN = 4;
export const SHOVES_A_TURN = 3;
export const MOST_EXTRA_ROUNDS = 3;

/** With the timer on, a puck held for this long drops where it is. */
export const AIM_TICKS = ticksIn(15_000);
/** Time to read the last score before the next turn. */
export const TURN_GAP_TICKS = ticksIn(1300);

/** 20% more area. */
export const GROWTH = Math.sqrt(1.2);

export type Direction = 'left' | 'right' | 'up' | 'down';

/** Changes of velocity, in metres a second. A sideways shove lifts a little, to clear a peg. */
export const SHOVES: Readonly<Record<Direction, Point>> = {
  left: { x: -4.5, y: -1.5 },
  right: { x: 4.5, y: -1.5 },
  up: { x: 0, y: -6 },
  down: { x: 0, y: 4.5 },
};

/** What a stalled puck is given, in this order. If it stalls again it counts where it is. */
export const NUDGES: readonly Point[] = [
  { x: -2.5, y: 1.5 },
  { x: 2.5, y: 1.5 },
  { x: 0, y: 4 },
];

/** From coming to a stop to the nudge. The warning glow is the end of this time. */
export const STALL_TICKS = ticksIn(3000);
export const WARNING_TICKS = ticksIn(300);

/** After an answer. A miss waits longer, so that its correction is seen before the board is. */
export const AFTER_RIGHT_TICKS = ticksIn(600);
export const AFTER_MISS_TICKS = ticksIn(1400);

/** The bonus drop: a puck for every two right answers, at least one and at most a turn's worth. */
export function bonusPucks(rightAnswers: number): number {
  return clamp(Math.floor(rightAnswers / 2), 1, QUESTIONS_A_TURN);
}
