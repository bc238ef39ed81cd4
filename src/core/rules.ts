/** What every game's state has. The rest is plain data too, so a match can be stored and resumed. */
export interface MatchState {
  /** Ticks played so far. Every delay is a deadline on this clock. */
  readonly tick: number;
}

export interface Stepped<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** A game, as the loop sees it. The same inputs on the same ticks give the same match. */
export interface Rules<State extends MatchState, Input, Event> {
  readonly start: State;
  /** Plays one tick. Parts of the state that did not change keep their identity. */
  step(state: State, inputs: readonly Input[]): Stepped<State, Event>;
  isOver(state: State): boolean;
}

/** Anything but a person that makes inputs: a rival, or the pucks' physics. Asked once a tick. */
export type Driver<State, Input> = (state: State) => readonly Input[];
