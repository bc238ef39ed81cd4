// How long a race takes, and whether guessing, idling or waiting pays. All through the real rules.
import { median } from '../src/core/numbers';
import { placesOf } from '../src/games/race/rules/race';
import { START_TICK } from '../src/games/race/rules/tuning';
import { CLASSIC_RIVALS } from '../src/maths/rivals';
import { FOUR_CHOICES, playOut, raceOf, TABLES, tugOf } from '../tests/support/simulate';
import { percent, report } from './report';

const times = <T>(count: number, play: (seed: number) => T) =>
  Array.from({ length: count }, (_, seed) => play(seed));
const shareOf = (results: boolean[]) => results.filter(Boolean).length / results.length;
const secondsOf = ({ finishedAt }) =>
  finishedAt === null ? Infinity : (finishedAt - START_TICK) / 60;
const finishes = (who) =>
  times(2000, (seed) => secondsOf(playOut(raceOf([who], { seed })).racers[0]));

for (const [right, expected] of [
  [1, 46],
  [0.9, 60],
  [0.75, 96],
]) {
  const seconds = median(finishes({ right, seconds: 4 }));
  report(`Median race, ${percent(right, 0)} right in 4 s`, `${seconds.toFixed(1)} s`, {
    text: `within 15% of ${expected} s`,
    met: Math.abs(seconds / expected - 1) <= 0.15,
  });
  if (right === 1) continue;
  for (const speed of [5, 10, 15]) {
    const waits = ({ racers }) => (racers[0].motion.velocity > speed ? 9.9 : 4);
    const cut = 1 - median(finishes({ right, seconds: waits })) / seconds;
    report(`  time saved by waiting 9.9 s when faster than ${speed}`, percent(cut), {
      text: 'under 15%',
      met: cut < 0.15,
    });
  }
}

const guessed = finishes({ right: 0.25, seconds: 0.3 });
report(
  'Races finished before the bell, 25% right in 0.3 s',
  percent(shareOf(guessed.map(Number.isFinite))),
  {
    text: 'never',
    met: !guessed.some(Number.isFinite),
  },
);

const GUESSER = { right: 0.25, seconds: 0 };
const FAIR = { right: 0.75, seconds: 4 };
const pool = FOUR_CHOICES;
const guesserWins = {
  // Once the fair player is home, or the guesser, the order is settled.
  races: (seed) => {
    const decided = ({ racers }) => racers.some(({ finishedAt }) => finishedAt !== null);
    return placesOf(playOut(raceOf([GUESSER, FAIR], { seed, pool }), decided).racers)[1] === 2;
  },
  'live tugs': (seed) =>
    playOut(tugOf([GUESSER, FAIR], { seed, pool, play: 'live' })).verdict.winner === 0,
};
for (const [name, wins] of Object.entries(guesserWins)) {
  const share = shareOf(times(20_000, wins));
  report(`Instant guesser beats 75% right in 4 s, of 20,000 ${name}`, percent(share, 2), {
    text: 'under 2%',
    met: share < 0.02,
  });
}

const IDLE = { right: 0, seconds: Infinity };
for (const play of ['turns', 'live'] as const) {
  const wins = CLASSIC_RIVALS.flatMap((rival) =>
    times(
      2000,
      (seed) => playOut(tugOf([IDLE, rival], { seed, play, pool: TABLES })).verdict.winner,
    ),
  ).filter((winner) => winner === 0).length;
  report(`Doing nothing beats a rival, of 6,000 tugs (${play})`, String(wins), {
    text: 'never',
    met: wins === 0,
  });
}

for (const rival of CLASSIC_RIVALS) {
  const racers = times(1000, (seed) => playOut(raceOf([IDLE, rival], { seed })).racers[1]);
  const seconds = median(racers.map(secondsOf));
  const past = shareOf(racers.map(({ motion }) => motion.position > 600));
  const finish = Number.isFinite(seconds) ? `${seconds.toFixed(0)} s` : 'after the bell';
  report(`Rival ${rival}: median finish; past 600 at the bell`, `${finish}; ${percent(past, 0)}`, {
    text: 'usually past 600',
    met: past > 0.5,
  });
}
