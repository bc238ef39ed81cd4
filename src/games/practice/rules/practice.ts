import {
  ask,
  close,
  listen,
  newAnswer,
  UNASKED,
  type Answering,
  type AnsweringEvent,
  type AnsweringInput,
  type Player,
} from '../../../answering/answering';
import type { MatchState, Rules } from '../../../core/rules';
import { ticksIn } from '../../../core/ticks';

export const RUN_LENGTH = 20;
const GAP_TICKS = ticksIn(600);

export interface PracticeState extends MatchState {
  readonly side: Answering;
  /** The last question was missed, and is open again until its answer has been copied. */
  readonly copying: boolean;
  readonly over: boolean;
}

export type PracticeEvent = AnsweringEvent | { readonly kind: 'copied' };

/** A quiet run with no rival. */
export function practiceRules(player: Player): Rules<PracticeState, AnsweringInput, PracticeEvent> {
  return {
    start: { tick: 0, side: { ...UNASKED, nextAt: 0 }, copying: false, over: false },
    step(before, inputs) {
      const events: PracticeEvent[] = [];
      const state = { ...before, tick: before.tick + 1 };
      const play = state.copying ? copy : answer;
      return { state: play(state, player, inputs, events), events };
    },
    isOver: ({ over }) => over,
  };
}

function answer(
  state: PracticeState,
  player: Player,
  inputs: readonly AnsweringInput[],
  events: PracticeEvent[],
): PracticeState {
  const { tick, side: before } = state;
  if (before.nextAt !== null && tick >= before.nextAt) {
    if (before.answers.length < RUN_LENGTH)
      return { ...state, side: ask(before, player, tick, events) };
    return { ...state, side: close(before), over: true };
  }
  const side = listen(before, player, inputs, tick, events);
  const given = newAnswer(before, side);
  if (!given) return { ...state, side };
  if (given.right) return { ...state, side: { ...side, nextAt: tick + GAP_TICKS } };
  return { ...state, side: { ...side, open: true, entry: '' }, copying: true };
}

/** A copy is not an answer: it has no timer, and never reaches the record. */
function copy(
  state: PracticeState,
  player: Player,
  inputs: readonly AnsweringInput[],
  events: PracticeEvent[],
): PracticeState {
  const { tick, side: before } = state;
  const keysOnly = {
    push: (event: AnsweringEvent) => event.kind === 'pressed' && events.push(event),
  };
  const side = listen(before, player, inputs, tick, keysOnly);
  const given = newAnswer(before, side);
  if (!given) return { ...state, side };
  if (!given.right) return { ...state, side: { ...before, entry: '' } };
  events.push({ kind: 'copied' });
  // The question goes, or the copy would be shown with the miss's cross.
  const cleared = { ...UNASKED, answers: before.answers, nextAt: tick + GAP_TICKS };
  return { ...state, side: cleared, copying: false };
}
