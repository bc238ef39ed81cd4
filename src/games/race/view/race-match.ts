import type { MatchHost } from '../../../play/host';
import { playMatch, type Match } from '../../../play/match';
import { raceOutcome, raceRules, type RaceEvent, type RaceState } from '../rules/race';

export type RaceMatch = Match<RaceState, never, RaceEvent>;

export function playRace(host: MatchHost): RaceMatch {
  const players = host.contenders.map(({ player }) => player);
  const match = playMatch<RaceState, never, RaceEvent>(host, {
    rules: raceRules(host.plan, players),
    pace: 'live',
    answeringOf: ({ racers }, side) => racers[side]?.answering,
    outcomeOf: raceOutcome,
    isMoving: ({ racers }) => racers.some(({ motion }) => motion.velocity > 0),
  });
  match.onEvent((event) => {
    if (event.kind === 'count') host.sounds.play(event.left > 0 ? 'count' : 'shove');
    if (event.kind === 'finished') host.sounds.play('landing');
    if (event.kind === 'bell') host.sounds.play('bell');
  });
  return match;
}
