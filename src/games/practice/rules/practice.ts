import {
  answerWith,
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
import type { FactId } from '../../../maths/fact';
import { isMiss, solutionsOf } from '../../../maths/question';
import { isTaught } from '../../../maths/teaching';

export const RUN_LENGTH = 20;
const GAP_TICKS = ticksIn(600);

export interface PracticeState extends MatchState {
  readonly side: Answering;
  /** The last question was missed, and is open again until its answer has been copied. */
  readonly copying: boolean;
  /** Show me is open, and the keys are its own. */
  readonly helping?: boolean;
  readonly over: boolean;
}

/** Show me ends `solved` by the child, with the answer `revealed`, or `left` before either. */
export type HelpInput =
  | { readonly kind: 'help' }
  | { readonly kind: 'help-ended'; readonly ending: 'solved' | 'revealed' | 'left' };
type Input = AnsweringInput | HelpInput;

export type PracticeEvent = AnsweringEvent | { readonly kind: 'copied' };

export const PRACTICE_START: PracticeState = {
  tick: 0,
  side: { ...UNASKED, nextAt: 0 },
  copying: false,
  over: false,
};

/** A quiet run with no rival. `wasMissed` tells of misses from before it that still stand. */
export function practiceRules(
  player: Player,
  wasMissed: (fact: FactId) => boolean = () => false,
  length = RUN_LENGTH,
): Rules<PracticeState, Input, PracticeEvent> {
  return {
    start: PRACTICE_START,
    step(before, inputs) {
      const events: PracticeEvent[] = [];
      const state = { ...before, tick: before.tick + 1 };
      if (state.helping) return { state: beHelped(state, player, inputs, events), events };
      if (canAskForHelp(state) && inputs.some(({ kind }) => kind === 'help'))
        return { state: withHelp(state), events };
      const keys = inputs.filter((input) => input.kind === 'key' || input.kind === 'pause');
      if (state.copying) return { state: copy(state, player, keys, events), events };
      const after = answer(state, player, keys, events, length);
      const helping = after.copying && isSecondMiss(after.side, wasMissed);
      return { state: helping ? withHelp(after) : after, events };
    },
    isOver: ({ over }) => over,
  };
}

export function canAskForHelp({ side: { open, question } }: PracticeState): boolean {
  return open && question !== null && isTaught(question);
}

/** Help after a miss changes nothing: that answer has been given. */
function withHelp(state: PracticeState): PracticeState {
  const side = state.copying ? state.side : { ...state.side, helped: true, timeUpAt: null };
  return { ...state, side, helping: true };
}

function isSecondMiss({ answers }: Answering, wasMissed: (fact: FactId) => boolean): boolean {
  const last = answers.at(-1);
  if (!last || !isMiss(last) || !isTaught(last.question)) return false;
  const { fact } = last.question;
  return (
    wasMissed(fact) || answers.filter((one) => one.question.fact === fact && isMiss(one)).length > 1
  );
}

function beHelped(
  state: PracticeState,
  player: Player,
  inputs: readonly Input[],
  events: PracticeEvent[],
): PracticeState {
  const ending = inputs.find((input) => input.kind === 'help-ended')?.ending;
  const { question } = state.side;
  if (!ending || !question) return state;
  const back = { ...state, helping: false };
  if (ending === 'left') return back;
  const solution = solutionsOf(question)[0] ?? '';
  if (state.copying) return copied(back, solution, events);
  const right = ending === 'solved';
  const given = { question, entry: right ? solution : '', right, timedOut: false };
  const side = answerWith(state.side, given, player, state.tick, events);
  return right
    ? { ...back, side: { ...side, nextAt: state.tick + GAP_TICKS } }
    : copied({ ...back, side }, solution, events);
}

function answer(
  state: PracticeState,
  player: Player,
  inputs: readonly AnsweringInput[],
  events: PracticeEvent[],
  length: number,
): PracticeState {
  const { tick, side: before } = state;
  if (before.nextAt !== null && tick >= before.nextAt) {
    if (before.answers.length < length)
      return { ...state, side: ask(before, player, tick, events) };
    return { ...state, side: close(before), over: true };
  }
  // Asking again would otherwise wind up a timer that Show me had stopped.
  const side = listen(
    before,
    before.helped ? { ...player, timer: null } : player,
    inputs,
    tick,
    events,
  );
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
  const side = listen(before, { ...player, timer: null }, inputs, tick, keysOnly);
  const given = newAnswer(before, side);
  if (!given) return { ...state, side };
  if (given.right) return copied(state, given.entry, events);
  return { ...state, side: { ...before, entry: '' } };
}

function copied(state: PracticeState, entry: string, events: PracticeEvent[]): PracticeState {
  events.push({ kind: 'copied' });
  const { question, answers } = state.side;
  const side = { ...UNASKED, question, entry, answers, nextAt: state.tick + GAP_TICKS };
  return { ...state, side, copying: false };
}
