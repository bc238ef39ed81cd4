// The only file here that imports the product. When its modules change, adapt this file: the
// tests beside it and the data in tests/fixtures/release-* stay as they are.
import { ask, listen, UNASKED } from '../../../src/answering/answering';
import { rivalKeys } from '../../../src/answering/rival-keys';
import { questionsForSeats } from '../../../src/device/seat-questions';
import { readLink } from '../../../src/lessons/link';
import { opponents, planOf } from '../../../src/lessons/seating';
import { codeOf, readCode } from '../../../src/lessons/codes/lesson-code';
import { findSet } from '../../../src/lists/question-sets';
import { questionsOf } from '../../../src/lists/set-questions';
import { paperFor } from '../../../src/games/check/rules/paper';
import { GAMES, gameOf } from '../../../src/games/registry';
import { showCorrection, showQuestion, showSolution } from '../../../src/language/notation';
import { settle } from '../../../src/lessons/settings';
import '../support/words';
import { deviceWith } from '../support/device';

/** The match that a link such as `tug?seed=1` starts for a Guest with no settings of their own. */
async function matchOf(link: string, sets) {
  const [id, query] = link.split('?');
  const game = gameOf(id);
  const { choices, seed, problems } = readLink(game, new URLSearchParams(query));
  if (problems.length > 0) throw new Error(`${link} was not understood.`);
  const settings = settle({}, undefined, choices);
  const guest = { person: { id: 'guest-1' }, own: {} };
  const occupants = [guest, ...opponents(game, settings, guest)];
  const plan = planOf(game, occupants, () => settings, { value: seed, fromLink: true });
  const seats = await questionsForSeats(await deviceWith(), plan, {
    startedAt: 0,
    roster: { byId: new Map() },
    poolOf: (name) => questionsOf(findSet(sets, name)),
  });
  return { plan, seats };
}

/** `text | fact | answer | correction`, then any choices in the order of their buttons. */
function lineOf(question): string {
  const { fact, choices = [] } = question;
  return [
    showQuestion(question),
    fact,
    showSolution(question),
    showCorrection(question),
    ...choices,
  ].join(' | ');
}

/** For each side, its first questions. `isRight` says how each one is answered. */
export async function askedBy(link: string, sets, count: number, isRight): Promise<string[][]> {
  const { seats } = await matchOf(link, sets);
  return seats.map(({ source }) => {
    const answers = [];
    while (answers.length < count) {
      const right = isRight(answers.length);
      const question = source([...answers]);
      answers.push({ question, entry: '', right, ms: 2000, timedOut: false, interrupted: false });
    }
    return answers.map(({ question }) => lineOf(question));
  });
}

/** The warm-ups, then the questions that count. */
export async function checkPaperOf(link: string): Promise<string[]> {
  const { plan } = await matchOf(link, []);
  return paperFor(plan.seed).map(lineOf);
}

/** For each of the rival's first questions, its keys as `key@tick`, counted from the question. */
export async function typedByRival(link: string, sets, count: number): Promise<string[]> {
  const { plan, seats } = await matchOf(link, sets);
  const { source, strength } = seats[1];
  const player = { side: 1, source, timer: null };
  const drive = rivalKeys(strength, plan.play, { seed: plan.seed, side: 1 }, ({ side }) => side);
  let side = UNASKED;
  return Array.from({ length: count }, () => {
    const typed = [];
    side = ask(side, player, 0, []);
    for (let tick = 0; side.open; tick++) {
      if (tick > 10_000) throw new Error(`The rival of ${link} never answers.`);
      const inputs = drive({ tick, side });
      typed.push(...inputs.map(({ key }) => `${key}@${tick + 1}`));
      side = listen(side, player, inputs, tick + 1, []);
    }
    return typed.join(' ');
  });
}

/** The game and every choice that a code makes, in one flat object. */
export function meaningOf(code: string) {
  const { game, choices } = readCode(code, GAMES);
  return { game, ...choices };
}

export function codeFor({ game, ...choices }): string {
  return codeOf(gameOf(game), settle(choices));
}
