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
import type { Answer } from '../../../maths/question';
import type { Outcome } from '../../../pupils/match-plan';
import { paperFor, QUESTIONS, WARM_UPS } from './paper';

export const CHECK_SECONDS = 6;
const GAP_TICKS = ticksIn(3000);

export interface CheckState extends MatchState {
  readonly side: Answering;
  readonly outcome: Outcome | null;
}

/** The answers that count towards the score. */
export function marked(answers: readonly Answer[]): readonly Answer[] {
  return answers.slice(WARM_UPS);
}

/** The Tables Check sets its own questions and timer, whatever the pupil's settings. */
export function checkRules(seed: number): Rules<CheckState, AnsweringInput, AnsweringEvent> {
  const paper = paperFor(seed);
  const player: Player = {
    side: 0,
    timer: CHECK_SECONDS,
    handsInAtTimeUp: true,
    source(answers) {
      const question = paper[answers.length];
      if (!question) throw new RangeError('The Tables Check has no more questions.');
      return question;
    },
  };

  function play(
    before: Answering,
    inputs: readonly AnsweringInput[],
    tick: number,
    events: AnsweringEvent[],
  ): CheckState {
    if (before.nextAt !== null && tick >= before.nextAt) {
      return { tick, side: ask(before, player, tick, events), outcome: null };
    }
    const side = listen(before, player, inputs, tick, events);
    if (!newAnswer(before, side)) return { tick, side, outcome: null };
    const counted = marked(side.answers);
    if (counted.length < QUESTIONS)
      return { tick, side: { ...side, nextAt: tick + GAP_TICKS }, outcome: null };
    const score = counted.filter(({ right }) => right).length;
    return { tick, side: close(side), outcome: { winners: [], scores: [score] } };
  }

  return {
    start: { tick: 0, side: { ...UNASKED, nextAt: 0 }, outcome: null },
    step(state, inputs) {
      const events: AnsweringEvent[] = [];
      return {
        state: state.outcome ? state : play(state.side, inputs, state.tick + 1, events),
        events,
      };
    },
    isOver: ({ outcome }) => outcome !== null,
  };
}
