// Puck Drop's physics: 10,000 seeded drops against the real Rapier world.
import { sum } from '../src/core/numbers';
import { TICKS_PER_SECOND } from '../src/core/ticks';
import { loadRapier } from '../src/games/drop/physics/rapier';
import { BOARD_WIDTH } from '../src/games/drop/rules/board';
import * as trials from '../tests/unit/drop/trials';
import { percent, report } from './report';

const DROPS_A_TRIAL = 2000;
const DROPS_AN_AIM = 1000;
/** The board on a 1920×1080 screen is a little smaller than this. */
const PX_PER_METRE = 75;

const rapier = await loadRapier();
const tallies = (Object.keys(trials.TRIALS) as (keyof typeof trials.TRIALS)[]).map((name) => {
  const tally = trials.runTrial(rapier, name, DROPS_A_TRIAL);
  const longest = (tally.longestTurnTicks / TICKS_PER_SECOND).toFixed(1);
  report(
    `${tally.drops} drops, ${name}`,
    `${tally.nudges} nudges, ${tally.knocks} knocks, ${tally.lastResort} last resorts, longest turn ${longest} s`,
  );
  return tally;
});
const total = (key: Exclude<keyof (typeof tallies)[number], 'buckets'>) =>
  sum(tallies.map((tally) => tally[key]));

for (const [name, key] of [
  ['Left the board', 'escaped'],
  ['Passed through a peg or divider', 'tunnelled'],
  ['Hung a turn', 'hung'],
  ['Scored for a bucket they were not above', 'misplaced'],
] as const) {
  report(name, `${total(key)} of ${total('drops')}`, { text: 'none', met: total(key) === 0 });
}
const lastResort = total('lastResort') / total('drops');
report('Needed the last-resort bucket', percent(lastResort, 2), {
  text: 'under 0.1%',
  met: lastResort < 0.001,
});
const worst = Math.max(...tallies.map((tally) => tally.worstFlash)) * PX_PER_METRE;
report(
  `Worst of ${total('flashes')} flashes, from the true contact point`,
  `${worst.toFixed(5)} px`,
  {
    text: 'within 1 px',
    met: worst <= 1,
  },
);

const shares = (counts: number[]) => counts.map((n) => percent(n / DROPS_AN_AIM, 0)).join(' ');
for (const x of [0.7, 3, 5]) {
  const left = trials.bucketsFrom(rapier, x, DROPS_AN_AIM);
  report(`Buckets from ${x} m`, shares(left));
  if (x === BOARD_WIDTH / 2) continue;
  const right = trials.bucketsFrom(rapier, BOARD_WIDTH - x, DROPS_AN_AIM);
  const chiSquared = trials.mirrorChiSquared(left, right);
  report(
    `Buckets from ${BOARD_WIDTH - x} m`,
    `${shares(right)}, mirror χ² ${chiSquared.toFixed(1)}`,
    {
      text: `under ${trials.CHI_SQUARED_LIMIT}`,
      met: chiSquared < trials.CHI_SQUARED_LIMIT,
    },
  );
}
