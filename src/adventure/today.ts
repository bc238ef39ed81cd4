// Today's round is never stored. Each match is chosen from the record, so a child can leave and come back.
import type { Model } from '../learning/model/model';
import { isPlacing } from '../learning/model/placement';
import { lanternOn } from './earnings';
import { progressAt, type Journey } from './journey';
import { gamesAt, legAt, placementLeg, type Leg, type LegGame } from './legs';
import type { Reach } from './open-stops';
import { isFresh, isReviewDue, type Progress } from './stars';
import { stopOf, STOPS, type Stop } from './stops';

/** Reviews come first, until the lantern is this full. */
const REVIEW_SHARE = 0.35;
/** Answers without a star that make a stop look a year further off, so that another gets its turn. */
const PATIENCE = 20;
/** A stop that the pupil seems to know already looks this many years further off. */
const KNOWN_OFFSET = 1.5;
/** After this many answers, mostly missed, the day goes on at stops that the pupil seems to know. */
const TOO_HARD_AFTER = 6;
/** A stop is new, and begins with Show me, until it has had this many answers. */
const NEW_FOR = 3;

export interface Traveller {
  readonly journey: Journey;
  readonly model: Model;
  readonly reach: Reach;
  readonly today: number;
  /** The games that this device cannot play. */
  readonly lacks?: readonly LegGame[];
}

function least(stops: readonly Stop[], costOf: (stop: Stop) => number): Stop | undefined {
  return [...stops].sort((a, b) => costOf(a) - costOf(b))[0];
}

export function isNewStop(journey: Journey, { id }: Stop): boolean {
  const { stars, tries } = progressAt(journey, id);
  return stars === 0 && tries < NEW_FOR;
}

function isTooHardToday({ marks, playedDay, tries }: Progress, today: number): boolean {
  const missed = marks.filter(({ right }) => !right).length;
  return playedDay === today && tries >= TOO_HARD_AFTER && missed > marks.length / 2;
}

/** After a stop that was too hard: a known one, about a year below it. */
function easierToday(
  stops: readonly Stop[],
  { journey, reach, today }: Traveller,
): Stop | undefined {
  const hard = stops.filter(({ id }) => isTooHardToday(progressAt(journey, id), today));
  if (hard.length === 0) return undefined;
  const year = Math.max(...hard.map((stop) => stop.year)) - 1;
  const suits = (stop: Stop): boolean =>
    reach.known.has(stop.id) && !hard.includes(stop) && (stop.skill.strand !== 'first' || year < 1);
  return least(stops.filter(suits), (stop) => Math.abs(stop.year - year));
}

/** The next to earn a star. With none left to earn, the one that has most to give. */
export function currentStop(traveller: Traveller): Stop {
  const { journey, reach, today } = traveller;
  const at = ({ id }: Stop): Progress => progressAt(journey, id);
  const open = STOPS.filter(({ id }) => reach.open.has(id));
  const unstarred = open.filter((stop) => at(stop).stars === 0);
  const ahead = unstarred.filter(({ id }) => !reach.known.has(id));
  const frontier =
    least(ahead, ({ year }) => year)?.year ?? Math.max(...open.map(({ year }) => year));
  const distanceOf = (stop: Stop): number =>
    Math.abs(stop.year - frontier) +
    KNOWN_OFFSET * Number(reach.known.has(stop.id)) +
    Math.floor(at(stop).tries / PATIENCE);
  const fresh = open.filter((stop) => isFresh(at(stop), today));
  const stop =
    easierToday(unstarred, traveller) ??
    least(unstarred, distanceOf) ??
    least(fresh.length > 0 ? fresh : open, (one) => at(one).playedDay);
  if (!stop) throw new RangeError('No stop is free of prerequisites.');
  return stop;
}

/** Those with the fewest stars first, then the longest unplayed. */
function dueStops({ journey, today }: Traveller): Stop[] {
  return STOPS.map((stop) => ({ stop, ...progressAt(journey, stop.id) }))
    .filter(({ stop, ...progress }) => isReviewDue(progress, stop, today))
    .sort((a, b) => a.stars - b.stars || a.playedDay - b.playedDay)
    .map(({ stop }) => stop);
}

function playable(stop: Stop, { lacks = [] }: Traveller): LegGame[] {
  return gamesAt(stop).filter((game) => !lacks.includes(game));
}

function matchesToday({ journey, today }: Traveller): Journey['lately'] {
  return journey.lately.filter(({ day }) => day === today);
}

/** For a tap on the map: a tug at first, the next game for each star, and then each in turn. */
export function visit(traveller: Traveller, stop: Stop): Leg {
  const games = playable(stop, traveller);
  const last = matchesToday(traveller)
    .filter((match) => match.stop === stop.id)
    .at(-1);
  const turn = last
    ? 1 + games.findIndex((game) => game === last.game)
    : progressAt(traveller.journey, stop.id).stars;
  return legAt(stop, games[turn % games.length] ?? 'tug');
}

/** Placement, reviews that are due, the current stop, a game, and then the current stop again. */
export function nextLeg(traveller: Traveller): Leg {
  const { journey, model, today } = traveller;
  if (isPlacing(model)) return placementLeg(model);
  const [due] = dueStops(traveller);
  if (due && lanternOn(journey, today) < REVIEW_SHARE) return legAt(due, 'practice');

  const played = matchesToday(traveller);
  const last = played.at(-1);
  const tugged = last?.game === 'tug' ? stopOf(last.stop) : undefined;
  const hadGame = played.some(({ game }) => game === 'race' || game === 'drop');
  const games = tugged && !hadGame ? playable(tugged, traveller).slice(1) : [];
  const game = games[today % games.length];
  return tugged && game ? legAt(tugged, game) : legAt(currentStop(traveller), 'tug');
}
