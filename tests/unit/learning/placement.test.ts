import { describe, expect, test } from 'vitest';
import { median, wholesIn } from '../../../src/core/numbers';
import { RISK } from '../../../src/learning/model/level';
import { giveYear, newModel } from '../../../src/learning/model/model';
import { isShown, oddsAgainst, openSkills } from '../../../src/learning/model/open-skills';
import { isPlacing, placedLevel, wantsYear } from '../../../src/learning/model/placement';
import {
  isPlacementOver,
  placementSource,
  pupilSource,
} from '../../../src/learning/model/seat-source';
import { masteryOfSkill } from '../../../src/learning/model/standing';
import { extended, newSummary } from '../../../src/learning/progress/summary';
import type { Question } from '../../../src/maths/question';
import { skillOf, SKILLS } from '../../../src/maths/skills/registry';
import { DEFAULT_TOPIC } from '../../../src/maths/topics';
import { recorded } from '../../../src/record/events';
import { play, sourceOn, taught } from './play';

const MINE = { ...DEFAULT_TOPIC, level: 'mine' };
const stream = { seed: 1, side: 0 };
const openIds = (model) => openSkills(model).map(({ id }) => id);
const upTo = (year: number) => (question: Question) => skillOf(question.topic).year <= year;

function inYear(year: number) {
  const model = newModel();
  giveYear(model, year);
  return model;
}

test('no skill needs a later one, and a pupil who is always right reaches them all', () => {
  for (const { id, year, needs } of SKILLS) {
    expect(
      needs.filter((need) => !(skillOf(need)?.year <= year)),
      id,
    ).toEqual([]);
  }
  const model = inYear(0);
  for (const seed of wholesIn([1, 30])) {
    taught(
      play(sourceOn(MINE, { model, seed }), 15, () => true),
      0,
      model,
    );
  }
  expect(openIds(model)).toEqual(SKILLS.map(({ id }) => id));
});

test('a child who is quick on the 7 times table is handed nothing far beyond it', () => {
  const model = newModel();
  for (const seed of wholesIn([1, 10])) {
    const source = sourceOn({ level: 'tables', tables: [7] }, { model, seed });
    taught(
      play(source, 20, () => true),
      seed,
      model,
    );
  }
  expect(['tables', 'add20', 'add10'].map((id) => isShown(model, id))).not.toContain(false);
  expect(openIds(model)).toContain('remainders');
  for (const id of ['ghostly', 'demon', 'multiply-long']) expect(openIds(model)).not.toContain(id);
  expect(isPlacing(model)).toBe(false);
});

test('mine asks only what is open at that moment', () => {
  for (const year of [0, 3, 6]) {
    const model = inYear(year);
    const answers = play(sourceOn(MINE, { model }), 60, (_, at) => at % 5 > 0);
    answers.forEach((answer, at) => {
      const isReturn = answers
        .slice(0, at)
        .some((one) => one.question.fact === answer.question.fact);
      if (!isReturn) expect(openIds(model)).toContain(answer.question.topic);
      taught([answer], 0, model);
    });
  }
});

test('mine keeps to the paces that it is given', () => {
  const pacesIn = (paces) => {
    const source = pupilSource(
      { topic: MINE, set: [], stream, paces },
      { model: inYear(6), today: 0 },
    );
    return new Set(
      play(source, 80, () => true).map(({ question }) => skillOf(question.topic).pace),
    );
  };
  expect(pacesIn(undefined)).toContain('written');
  expect(pacesIn(['recall', 'mental'])).not.toContain('written');
});

test('a pupil from before placement keeps their level, and is not placed', () => {
  const model = taught(play(sourceOn({ level: 'witch' }), 60, (_, at) => at % 5 < 4));
  expect([isPlacing(model), wantsYear(model)]).toEqual([false, false]);
  const asked = play(sourceOn(MINE, { model }), 20, (_, at) => at % 4 > 0);
  const years = asked.map(({ question }) => skillOf(question.topic).year);
  // Every third question may go to an easier skill that others wait for.
  const own = years.filter((_, at) => at % 3 < 2);
  expect(median(own)).toBeGreaterThanOrEqual(4);
  expect(Math.min(...years)).toBeGreaterThan(0);
});

describe('placement', () => {
  test.each([
    [0, 0],
    [2, 2],
    [4, 4],
    [6, 6],
    [6, 1],
    [2, 4],
  ])('finds a pupil who says Year %i and can do the work up to Year %i', (said, able) => {
    const pupil = { model: inYear(said), today: 0 };
    const answers = play(placementSource({ topic: MINE, stream }, pupil), 15, upTo(able));
    expect([14, 15].map((count) => isPlacementOver(pupil, answers.slice(0, count)))).toEqual([
      false,
      true,
    ]);
    expect(Math.abs(placedLevel(taught(answers, 0, pupil.model)) - (able + 1))).toBeLessThan(1);
  });

  test('takes no year on trust, and is past counting to five within a few right answers', () => {
    expect(openIds(inYear(3))).not.toContain('add20');
    for (const seed of wholesIn([1, 10])) {
      const asking = { topic: MINE, stream: { seed, side: 0 } };
      const answers = play(placementSource(asking, { model: inYear(2), today: 0 }), 15, upTo(2));
      const skills = answers.map(({ question }) => skillOf(question.topic));
      expect(skills.filter(({ id }) => id === 'count5').length).toBeLessThan(3);
      expect(skills.filter(({ year }) => year === 2).length).toBeGreaterThan(3);
    }
  });

  test('sends an older pupil to first numbers only after many misses', () => {
    const strands = (seed: number, misses: number) => {
      const asking = { topic: MINE, stream: { seed, side: 0 } };
      const source = placementSource(asking, { model: inYear(5), today: 0 });
      const answers = play(source, 15, (_, at) => at >= misses);
      return answers.map(({ question }) => skillOf(question.topic).strand);
    };
    for (const seed of wholesIn([1, 10])) {
      expect(strands(seed, 2)).not.toContain('first');
      expect(strands(seed, 15)).toContain('first');
    }
  });

  test('seldom builds on a prerequisite that is only just safe', () => {
    const risky = wholesIn([1, 30]).flatMap((seed) => {
      const year = 2 + 2 * (seed % 3);
      const model = inYear(year);
      const asking = { topic: MINE, stream: { seed, side: 0 } };
      return play(placementSource(asking, { model, today: 0 }), 15, upTo(year)).map((answer) => {
        const needs = skillOf(answer.question.topic).needs.map(skillOf);
        const odds = Math.max(...needs.map(oddsAgainst(model)));
        taught([answer], 0, model);
        return odds > RISK / 2;
      });
    });
    expect(risky.filter(Boolean).length / risky.length).toBeLessThan(0.25);
  });

  test('is rebuilt from the record, wherever that has moved', () => {
    const answers = play(sourceOn(MINE, { model: inYear(4) }), 25, upTo(3));
    const stamp = { id: 'e', time: 0, pupil: 'a' };
    const events = [
      { kind: 'year-given', year: 4, ...stamp },
      ...answers.map((answer) => ({ ...recorded(answer), ...stamp, match: 'm', game: 'tug' })),
    ];
    const { model } = extended(newSummary(), JSON.parse(JSON.stringify(events)), () => 0);
    expect(model).toEqual(taught(answers, 0, inYear(4)));
    expect(placedLevel(model)).toBeGreaterThan(3);
  });

  test('starts a pupil who gave no year within 10', () => {
    expect(wantsYear(newModel())).toBe(true);
    for (const seed of wholesIn([1, 20])) expect(sourceOn(MINE, { seed })([]).topic).toBe('add10');
  });
});

test.each([
  ['tables', 2500, 1, 'fluent'],
  ['tables', 5000, 1, 'known'],
  ['add100', 12_000, 1, 'fluent'],
  ['add100', 20_000, 1, 'known'],
  ['divide-long', 90_000, 1, 'known'],
  ['divide-long', 90_000, 7, 'fluent'],
])('%s at %i ms, and again after %i days, is %s', (level, ms, days, mastery) => {
  const model = newModel();
  for (const seed of [0, days]) {
    const answers = play(sourceOn({ level, tables: [7] }, { seed }), 12, () => true);
    taught(
      answers.map((answer) => ({ ...answer, ms })),
      seed,
      model,
    );
  }
  expect(masteryOfSkill(model.skills.get(level))).toBe(mastery);
});
