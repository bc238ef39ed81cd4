// "Practise these" in a link: `these=tables:6 × 7`, once for each fact.
import type { Question } from '../maths/question';

export type Named = Pick<Question, 'fact' | 'topic'>;

/** One run of Practice has room for no more. */
const MOST = 20;

/** `set` names the teacher's set that any of them came from. */
export function linkToPractise(these: readonly Named[], set?: string, isUntimed = false): string {
  const params = new URLSearchParams(set ? { set } : {});
  for (const { topic, fact } of these.slice(0, MOST)) params.append('these', `${topic}:${fact}`);
  return `#/practice?${params}&start=1${isUntimed ? '&timer=off' : ''}`;
}

/** A value that names no topic is left to the skill that asks such sums. */
export function theseIn(params: URLSearchParams): Named[] {
  const named = params.getAll('these').map((value) => {
    const [, topic = 'set', fact = ''] = /^(?:([a-z][a-z\d-]*):)?(.*)$/s.exec(value) ?? [];
    return [fact, { topic, fact }] as const;
  });
  return [...new Map(named).values()].slice(0, MOST);
}
