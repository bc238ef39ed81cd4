// Whose turn it is: the order of play, the rounds and the tie-breaks.
import { UNASKED } from '../../../answering/answering';
import { BOARD_WIDTH } from './board';
import { scoresOf, type DropSetup, type DropState, type Turn } from './state';
import { SHOVES_A_TURN } from './tuning';

type Opening = Pick<DropState, 'turn' | 'waiting' | 'aim'>;

function openTurn({ given }: DropSetup, order: readonly number[], tick: number): Opening {
  const [side = 0, ...waiting] = order;
  const fresh = { side, marks: [], shoves: SHOVES_A_TURN, heldSince: tick };
  const turn: Turn = given
    ? { ...fresh, phase: 'dropping', held: given[side] ?? 0, nextAt: null }
    : { ...fresh, phase: 'asking', held: 0, nextAt: tick };
  return { turn, waiting, aim: BOARD_WIDTH / 2 };
}

export function firstState(setup: DropSetup): DropState {
  const sides = [...setup.players.keys()];
  return {
    tick: 0,
    round: 0,
    ...openTurn(setup, sides, 0),
    answering: sides.map(() => UNASKED),
    pucks: [],
    released: 0,
    banked: sides.map(() => 0),
    winners: null,
  };
}

/** The next side's turn, the next round, or the end of the match. */
export function endTurn(setup: DropSetup, state: DropState): DropState {
  if (state.waiting.length > 0) return { ...state, ...openTurn(setup, state.waiting, state.tick) };

  const scores = scoresOf(state);
  const everyone = [...scores.keys()];
  const leaders = everyone.filter((side) => scores[side] === Math.max(...scores));
  const round = state.round + 1;
  const isExtra = round >= setup.rounds;
  if (isExtra && (leaders.length === 1 || round >= setup.rounds + setup.extraRounds)) {
    return { ...state, winners: leaders };
  }

  const playing = isExtra ? leaders : everyone;
  const first = round % playing.length;
  const order = [...playing.slice(first), ...playing.slice(0, first)];
  return { ...state, round, ...openTurn(setup, order, state.tick), pucks: [], banked: scores };
}
