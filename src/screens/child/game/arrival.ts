import { safeParse, type GenericSchema } from 'valibot';
import { message, type Message } from '../../../core/message';
import { clipped, Refusal } from '../../../core/refusal';
import { readOpenMatch, setOpenMatchAside } from '../../../device/open-match';
import { PIN, replacesLesson } from '../../../device/pin';
import { setLesson, who } from '../../../device/preferences';
import { record } from '../../../device/record';
import { route } from '../../../device/route';
import { slots } from '../../../device/slots';
import { watchStillHere } from '../../../device/still-here';
import { GAMES } from '../../../games/registry';
import type { Game } from '../../../lessons/game';
import { readLink, type Link } from '../../../lessons/link';
import type { SeatedPerson } from '../../../lessons/seating';
import { findSet, noSuchSet, SETS, type QuestionSet } from '../../../lists/question-sets';
import { readRoster } from '../../../record/roster';
import type { Person } from '../../../record/slots';
import type { Run } from './hosted-match';
import { readLastPartner } from './set-up';
import { isLinkSpent, lastVisit } from './visit';

/** What a game's route finds when it opens. */
export interface Arrival<State> {
  readonly link: Link;
  readonly sets: readonly QuestionSet[];
  readonly pupils: readonly Person[];
  readonly partner?: SeatedPerson;
  readonly resumed?: Run<State>;
}

export async function arrive<State>(
  game: Game,
  stored?: GenericSchema<unknown, State>,
): Promise<Arrival<State>> {
  const read = readLink(game, route().params);
  const [sets = [], { pupils }, open, codeProblems] = await Promise.all([
    slots.read(SETS),
    readRoster(record),
    readOpenMatch(who().id),
    read.code === undefined ? [] : joinLesson(read.code),
  ]);
  const reloaded = lastVisit().match === open?.id;
  const wanted = open?.plan.game === game.id && (read.resume || reloaded);
  const state = wanted && stored ? safeParse(stored, open.state) : undefined;
  if (stored && state?.issues) await setOpenMatchAside(who().id, stored);
  const problems = [...read.problems, ...codeProblems];
  const resumed = open && state?.success ? { ...open, state: state.output } : undefined;
  const partner = await readLastPartner(pupils);
  const start = read.start && !isLinkSpent();
  return { link: withSet({ ...read, problems, start }, sets), sets, pupils, partner, resumed };
}

async function joinLesson(code: string): Promise<Message[]> {
  const isStillHere = watchStillHere();
  const { readCode } = await import('../../../lessons/codes/lesson-code');
  try {
    const lesson = readCode(code, GAMES);
    if (replacesLesson(lesson) && (await slots.read(PIN))) {
      // That screen asks for the PIN.
      if (isStillHere()) location.replace(`#/lesson?code=${lesson.code}`);
      return [message('pin.toReplace')];
    }
    await setLesson(lesson);
    return [];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [message('link.badCode', { code: clipped(code), reason: error.reason })];
  }
}

/** The link's set by its stored name, or a problem in its place. */
function withSet(link: Link, sets: readonly QuestionSet[]): Link {
  if (link.choices.set === undefined) return link;
  const { set, level, quickLevel, ...others } = link.choices;
  const found = findSet(sets, set);
  if (found) return { ...link, choices: { ...others, level, quickLevel, set: found.name } };
  return { ...link, choices: others, problems: [...link.problems, noSuchSet(clipped(set))] };
}
