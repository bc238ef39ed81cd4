// Adaptive practice on simulated pupils. ADAPTIVE_SEED picks another crowd, for tuning: the figures
// in the docs come from the default one.
import { sum, wholesIn } from '../src/core/numbers';
import { pick, randomStream, shuffled } from '../src/core/random';
import { PROBES } from '../src/learning/model/level';
import type { Model } from '../src/learning/model/model';
import { placedLevel } from '../src/learning/model/placement';
import { practiseNext } from '../src/learning/model/practise-next';
import { evenSource, placementSource, pupilSource } from '../src/learning/model/seat-source';
import type { Question } from '../src/maths/question';
import { skillOf, SKILLS } from '../src/maths/skills/registry';
import { skillSource, type Stream } from '../src/maths/sources';
import { DEFAULT_TOPIC, type Topic } from '../src/maths/topics';
import { drawFrom } from '../tests/support/draw';
import { percent, report } from './report';
import { anyChild, chanceOf, plantedChild, type Child } from './simulation/child';
import { practise } from './simulation/lessons';
import { tugWinner } from './simulation/tug';

const SEED = process.env.ADAPTIVE_SEED ?? 'report';
const PUPILS = 1000;
const MATCHES = 2000;
const TABLES: Topic = { ...DEFAULT_TOPIC, level: 'tables', tables: wholesIn([1, 12]) };
const MINE: Topic = { ...DEFAULT_TOPIC, level: 'mine' };

const mean = (values: readonly number[]) => sum(values) / values.length;
const shareOf = <T>(items: readonly T[], holds: (item: T) => boolean) =>
  items.filter(holds).length / items.length;
const atLeast = (share: number, target: number) => ({
  text: `${percent(target, 0)} or more`,
  met: share >= target,
});
const adaptive = (topic: Topic) => (model: Model, stream: Stream) =>
  pupilSource({ topic, set: [], stream }, { model, today: 0 });

/** Questions of each skill, drawn evenly. A pupil's strength is their mean over them all. */
const samples = new Map<string, Question[]>(
  SKILLS.map((skill) => [
    skill.id,
    wholesIn([1, 3]).flatMap((seed) => drawFrom(skillSource(skill, TABLES, { seed, side: 0 }), 12)),
  ]),
);
const chanceIn = (child: Child, skill: string) =>
  mean(samples.get(skill).map((one) => chanceOf(one, child.prospect(one, []))));
const topicChances = (child: Child) => SKILLS.map(({ id }) => chanceIn(child, id));

/** A pupil lacks a skill if, given all the time they want, they get less than this share of it right. */
const LACKING = 0.2;

function knowsOf(child: Child, skill: string) {
  const unguessed = (one: Question) => {
    const guess = one.kind === 'choice' ? 1 / one.choices.length : 0;
    return (child.prospect(one, []).knows - guess) / (1 - guess);
  };
  return mean(samples.get(skill).map(unguessed));
}

function newPupil(seed: string) {
  const child = anyChild(seed);
  const { model, asked } = practise(seed, child, PROBES, (own, stream) =>
    placementSource({ topic: MINE, stream }, { model: own, today: 0 }),
  );
  const later = practise(seed, child, 60, adaptive(MINE)).asked;
  const weakestNeed = (questions: Question[]) => {
    const needs = new Set(questions.flatMap(({ topic }) => skillOf(topic).needs));
    return Math.min(...[...needs].filter(skillOf).map((need) => knowsOf(child, need)));
  };
  const need = { placement: weakestNeed(asked), mine: weakestNeed(later) };
  return { level: child.level, year: child.year, placed: placedLevel(model), need };
}

function placement() {
  const runs = wholesIn([1, PUPILS]).map((pupil) => newPupil(`${SEED}/placement/${pupil}`));
  // A thousand pupils cannot tell none from few.
  const crowd = wholesIn([1, 20 * PUPILS]).map((pupil) => newPupil(`${SEED}/crowd/${pupil}`));
  const isNear = ({ level, placed }) => Math.abs(placed - level) <= 1;
  const near = shareOf(runs, isNear);
  report(`Placed within a school year in ${PROBES} questions`, percent(near), atLeast(near, 0.9));
  report(`  of ${crowd.length} more`, percent(shareOf(crowd, isNear)));
  const told = shareOf(runs, ({ level, year }) => Math.abs(year + 0.5 - level) <= 1);
  report('  by the year that they gave, with no question', percent(told));
  for (const [stage, name] of [
    ['placement', 'in placement'],
    ['mine', 'in 60 answers on mine'],
  ] as const) {
    const under = (share: number) => runs.filter(({ need }) => need[stage] < share).length;
    report(
      `Asked a skill whose prerequisite they lack, ${name}`,
      `${under(LACKING)} of ${PUPILS}`,
      {
        text: 'none',
        met: under(LACKING) === 0,
      },
    );
    report('  or get less than half of right', `${under(0.5)} of ${PUPILS}`);
    const more = crowd.filter(({ need }) => need[stage] < LACKING);
    report(`  of ${crowd.length} more, those who lack one`, String(more.length));
  }
}

function onTarget() {
  const runs: number[][] = [];
  let drawn = 0;
  while (runs.length < PUPILS) {
    const seed = `${SEED}/mine/${drawn++}`;
    const child = anyChild(seed);
    const topics = topicChances(child);
    if (Math.max(...topics) < 0.85 || Math.min(...topics) > 0.65) continue;
    runs.push(practise(seed, child, 130, adaptive(MINE)).chances);
  }
  report('mine: pupils with a topic ≥ 85% right and one ≤ 65%', `${PUPILS} of ${drawn} drawn`);
  for (const [last, target] of [
    [60, 0.8],
    [130, 0.95],
  ] as const) {
    const means = runs.map((chances) => mean(chances.slice(30, last)));
    const share = shareOf(means, (chance) => chance >= 0.65 && chance <= 0.85);
    report(
      `mine: 65–85% right over answers 31–${last}`,
      `${percent(share)} of pupils, mean ${percent(mean(means))}`,
      atLeast(share, target),
    );
  }
}

function weakFacts() {
  const facts = [
    ...new Set(
      skillOf('tables')
        .pool(TABLES)
        .map(({ fact }) => fact),
    ),
  ];
  const foundWith = (sourceFor: ReturnType<typeof adaptive>) =>
    shareOf(wholesIn([1, PUPILS]), (pupil) => {
      const seed = `${SEED}/tables/${pupil}`;
      const planted = new Set(shuffled(randomStream(seed), facts).slice(0, 5));
      // No timer, so that the planted chances hold exactly for slow typists too.
      const { model } = practise(seed, plantedChild(seed, planted), 150, sourceFor, Infinity);
      return practiseNext(model).filter(({ fact }) => planted.has(fact)).length >= 4;
    });
  const found = foundWith(adaptive(TABLES));
  const even = foundWith((_, stream) => evenSource({ topic: TABLES, set: [], stream }));
  report(
    `${facts.length} table facts: 4 of 5 weak ones listed after 150 answers`,
    `${percent(found)} of pupils`,
    atLeast(found, 0.85),
  );
  report('  with uniform questions', `${percent(even)} of pupils`, {
    text: '15 points fewer, or more',
    met: found - even >= 0.15,
  });
}

function unequalPairs() {
  const ranked = wholesIn([1, 2 * PUPILS])
    .map((pupil) => `${SEED}/tug/${pupil}`)
    .map((seed) => ({ seed, child: anyChild(seed) }))
    .map((one) => ({ ...one, strength: mean(topicChances(one.child)) }))
    .sort((a, b) => a.strength - b.strength);
  const tenth = ranked.length / 10;
  const [weakest = [], strongest = []] = [ranked.slice(0, tenth), ranked.slice(-tenth)].map(
    (group) =>
      group.map(({ seed, child }) => ({ child, ...practise(seed, child, 60, adaptive(MINE)) })),
  );
  const rightOn = (group: typeof weakest, level: string) =>
    percent(mean(group.map(({ child }) => chanceIn(child, level))), 0);
  for (const [name, group] of Object.entries({ weakest, strongest })) {
    report(
      `The ${name} tenth of ${ranked.length}: right on add10, ghostly, demon`,
      (['add10', 'ghostly', 'demon'] as const).map((level) => rightOn(group, level)).join(', '),
    );
  }
  const random = randomStream(SEED, 'tug');
  const pointsWith = (sourceFor: ReturnType<typeof adaptive>) =>
    wholesIn([1, MATCHES]).map((seed) => {
      const [weak, strong] = [pick(random, weakest), pick(random, strongest)];
      const sources = [
        sourceFor(weak.model, { seed, side: 0 }),
        sourceFor(strong.model, { seed, side: 1 }),
      ] as const;
      const winner = tugWinner(random, [weak.child, strong.child], sources, seed % 2 ? 0 : 1);
      return winner === null ? 0.5 : Number(winner === 0);
    });
  const won = mean(pointsWith(adaptive(MINE)));
  report(
    'mine: the weakest tenth against the strongest, in turns',
    `wins ${percent(won)} of ${MATCHES}`,
    { text: '40–60%', met: won >= 0.4 && won <= 0.6 },
  );
  const even = (_: Model, stream: Stream) => skillSource(skillOf('add20'), DEFAULT_TOPIC, stream);
  report('  both within 20 instead', `wins ${percent(mean(pointsWith(even)))}`);
}

placement();
onTarget();
weakFacts();
unequalPairs();
