import type { Answering } from '../../../answering/answering';

export type Pair<T> = readonly [left: T, right: T];
export type Side = 0 | 1;

export const SIDES: Pair<Side> = [0, 1];

export function other(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export interface Verdict {
  /** Null for a draw. */
  readonly winner: Side | null;
  readonly byBell: boolean;
}

export interface TugState {
  readonly tick: number;
  readonly sides: Pair<Answering>;
  readonly steps: Pair<number>;
  readonly verdict: Verdict | null;
}
