import { median } from '../../core/numbers';
import type { QuestionTopic } from '../../maths/topics';
import type { EventOf } from '../events';
import { masteryOf, NO_TALLY, tallied, type Tally } from '../progress/mastery';
import { addScore, percentOf, standingOf, tablesOf, type Score } from './scores';

/** A slip or two among many right answers is no reason to take a child aside. */
const WEAK_BELOW = 75;

export interface Learner {
  readonly name: string;
  readonly ids: readonly string[];
}

export interface PupilRow extends Score {
  readonly name: string;
  /** Median time of a right answer. NaN when there is none. */
  readonly ms: number;
  readonly tables: ReadonlyMap<number, Score>;
  /** Missed at least twice and not put right since, most missed first. */
  readonly weakFacts: readonly (Score & { readonly fact: string })[];
  /** For topics whose questions seldom repeat, this is all that can be said. */
  readonly weakTopics: readonly (Score & { readonly topic: QuestionTopic })[];
}

/** One pupil's answers, which must come in the record's order, and their score on each fact. */
export function rowOf(
  name: string,
  answers: readonly EventOf<'answer'>[],
): { row: PupilRow; facts: ReadonlyMap<string, Score> } {
  const facts = new Map<string, Tally>();
  const topics = new Map<QuestionTopic, Score>();
  const times: number[] = [];
  let right = 0;
  for (const answer of answers) {
    // Days matter only to fluency, which this report does not show.
    facts.set(
      answer.fact,
      tallied(facts.get(answer.fact) ?? NO_TALLY, answer, () => 0),
    );
    addScore(topics, answer.topic, { asked: 1, right: +answer.right });
    if (answer.right) right++;
    if (answer.right && !answer.interrupted) times.push(answer.ms);
  }
  const tables = new Map<number, Score>();
  for (const [fact, tally] of facts) {
    for (const table of tablesOf(fact)) addScore(tables, table, tally);
  }
  const weakFacts = [...facts]
    .filter(([, tally]) => masteryOf(tally) === 'learning')
    .map(([fact, tally]) => ({ fact, asked: tally.asked, right: tally.right }))
    .filter((score) => missesIn(score) > 1 && percentOf(score) < WEAK_BELOW)
    .sort((a, b) => missesIn(b) - missesIn(a) || a.asked - b.asked);
  const weakTopics = [...topics]
    .filter(([, score]) => standingOf(score) === 'help')
    .map(([topic, score]) => ({ topic, ...score }));
  const ms = median(times);
  return { row: { name, asked: answers.length, right, ms, tables, weakFacts, weakTopics }, facts };
}

export function missesIn({ asked, right }: Score): number {
  return asked - right;
}
