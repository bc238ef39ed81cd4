import { skillOf, SKILLS } from '../../maths/skills/registry';
import type { Skill } from '../../maths/skills/skill';
import { levelOf, oddsOfLacking, RISK } from './level';
import type { Model } from './model';
import { isDoubted, UNMET } from './standing';

/** Whoever has proved a skill of this year has outgrown first numbers. */
const PAST_FIRST_NUMBERS = 2;
/** So has a pupil who gave this year or a later one, for as long as their level seems past this. */
const TOO_OLD_TO_COUNT = { year: 3, level: 2.5 };
/** What an answer in a skill does to the odds of lacking it. A choice can be guessed. */
const TELLS = { typed: 0.3, chosen: 0.55, miss: 2 };

/** The odds that a pupil lacks a skill, by their level and their latest answers in it. */
export function oddsAgainst({ skills, placing }: Model): (skill: Skill) => number {
  const lacking = oddsOfLacking(placing);
  return (skill) => {
    const { marks, isChosen } = skills.get(skill.id) ?? UNMET;
    const right = isChosen ? TELLS.chosen : TELLS.typed;
    return marks.reduce((odds, mark) => odds * (mark ? right : TELLS.miss), lacking(skill));
  };
}

/**
 * The ids of the skills that a pupil has shown: by answers in them, by answers in a skill that builds
 * on them, or in placement. Misses in a skill outweigh the last two.
 */
export function shownSkills(model: Model): Set<string> {
  const { skills, placing } = model;
  const proved = SKILLS.filter(({ id }) => skills.get(id)?.isProved);
  const isTooOld =
    (placing.year ?? 0) >= TOO_OLD_TO_COUNT.year && levelOf(placing) >= TOO_OLD_TO_COUNT.level;
  const hasOutgrown = isTooOld || proved.some(({ year }) => year >= PAST_FIRST_NUMBERS);
  const against = oddsAgainst(model);
  const implied = new Set(proved);
  // A set's loop also visits what is added on the way.
  for (const { needs } of implied) {
    for (const need of needs.flatMap((id) => skillOf(id) ?? [])) implied.add(need);
  }
  const isLikely = (skill: Skill): boolean =>
    implied.has(skill) ||
    against(skill) < RISK ||
    (hasOutgrown && skill.strand === 'first') ||
    (placing.year === null && skill.year === 0);
  return new Set(
    SKILLS.filter((skill) => isLikely(skill) && !isDoubted(skills.get(skill.id))).map(
      ({ id }) => id,
    ),
  );
}

export function isShown(model: Model, skill: string): boolean {
  return shownSkills(model).has(skill);
}

/** The skills that a pupil has proved or has shown every prerequisite of, but for any `waived`. */
export function openSkills(model: Model, waived?: (need: Skill) => boolean): Skill[] {
  const shown = shownSkills(model);
  const isMet = (id: string): boolean => {
    const need = skillOf(id);
    return !need || shown.has(id) || waived?.(need) === true;
  };
  return SKILLS.filter(({ id, needs }) => model.skills.get(id)?.isProved || needs.every(isMet));
}
