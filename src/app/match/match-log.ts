import type { Answer } from '../../maths/question';
import { recorded, type RecordEvent } from '../../pupils/events';
import type { MatchPlan, Outcome } from '../../pupils/match-plan';
import { record, stamp } from '../record';

export interface MatchRun {
  readonly id: string;
  readonly startedAt: number;
  readonly plan: MatchPlan;
}

export interface MatchLog {
  answered(side: number, answer: Answer): void;
  /** Null when the match was left. Only the first call counts. */
  ended(outcome: Outcome | null): void;
}

/** Writes a match into the record. `earlier` is each side's answers so far, when it is resumed. */
export function openLog(
  { id: match, startedAt, plan }: MatchRun,
  earlier?: readonly (readonly Answer[])[],
): MatchLog {
  const people = plan.seats.flatMap((seat, side) =>
    seat.kind === 'person'
      ? { side, pupil: seat.pupil, answers: [...(earlier?.[side] ?? [])] }
      : [],
  );
  const write = (events: readonly RecordEvent[]): void => void record.append(events);
  // Two Guests at one screen share one history, which lists their match once.
  const owners = people.filter(
    ({ pupil }, at) => people.findIndex((one) => one.pupil === pupil) === at,
  );
  let open = true;

  if (!earlier)
    write(owners.map(({ pupil }) => ({ kind: 'match-started', ...stamp(), pupil, match, plan })));

  return {
    answered(side, answer) {
      const person = people.find((one) => one.side === side);
      if (!person) return;
      person.answers.push(answer);
      write([{ ...recorded(answer), ...stamp(), pupil: person.pupil, match, game: plan.game }]);
    },
    ended(outcome) {
      if (!open) return;
      open = false;
      write(
        owners.flatMap(({ side, pupil }): RecordEvent[] => {
          const answers = people.flatMap((one) => (one.pupil === pupil ? one.answers : []));
          // A match left before any answer is not worth a line of history.
          if (!outcome && answers.length === 0) return [];
          return [
            {
              kind: 'match-ended',
              ...stamp(),
              pupil,
              match,
              plan,
              startedAt,
              side,
              asked: answers.length,
              right: answers.filter(({ right }) => right).length,
              outcome: outcome && { winners: [...outcome.winners], scores: [...outcome.scores] },
            },
          ];
        }),
      );
    },
  };
}
