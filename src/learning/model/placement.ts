import { clamp, sum } from '../../core/numbers';
import { isReleased } from '../../maths/paces';
import type { Question } from '../../maths/question';
import { skillOf, type SkillRung } from '../../maths/skills/registry';
import type { Moment } from './adaptive-source';
import { candidatesOn, openRungs, pickNear, type Mix } from './candidates';
import { levelOf, PROBES, RISK } from './level';
import type { Model } from './model';
import { oddsAgainst } from './open-skills';
import { priorOf } from './prior';

/** With this many answers of their own choosing, a pupil has a level without being placed. */
const ENOUGH_ANSWERS = 30;
/** Questions are aimed this many years below the level, so that most are answered rightly. */
const BELOW = 0.3;
/** A skill from a year under the aim is asked this much harder than its middle. */
const LEAN = 1.5;
/** In years off the aim: what counts against a skill as the next to try. */
const DRAWBACKS = {
  strandAgain: 0.2,
  skillAgain: 0.4,
  written: 0.3,
  guessable: 1,
  unfamiliar: 1.5,
  /** For each prerequisite that is only just safe to build on. Small risks add up over 15 questions. */
  barelyShown: 1,
};

/** Whether `mine` is still finding this pupil's level. Giving a year starts that afresh. */
export function isPlacing({ placing: { year, probes }, answered }: Model): boolean {
  return probes < PROBES && (year !== null || answered - probes < ENOUGH_ANSWERS);
}

/** Whether to ask a pupil for their school year or age. */
export function wantsYear(model: Model): boolean {
  return model.placing.year === null && isPlacing(model);
}

/** In school years, as placement left it. Undefined for a pupil who was never placed. */
export function placedLevel({ placing }: Model): number | undefined {
  return placing.probes < PROBES ? undefined : levelOf(placing);
}

/** A question from an open skill near the level. It climbs only as prerequisites are shown. */
export function probeFor(mix: Mix, moment: Moment): Question {
  const { random, model, answers } = moment;
  // With no year to go by it starts within 10, and keeps to plain sums for as long as they serve.
  const isUntold = model.placing.year === null;
  const reach = isUntold ? 1 + model.placing.probes / 2 : Infinity;
  const aim = Math.min(reach, levelOf(model.placing) - BELOW);
  const asked = answers.flatMap(
    ({ question }) => priorOf(question.fact, question.topic).rung ?? [],
  );
  const against = oddsAgainst(model);
  const doubtOf = (need: string): number => {
    const skill = skillOf(need);
    return skill && !isUntold ? Math.min(1, against(skill) / RISK) : 0;
  };
  const gapOf = ({ skill }: SkillRung): number =>
    Math.abs(skill.year - aim) +
    DRAWBACKS.strandAgain *
      asked.slice(-3).filter((one) => one.skill.strand === skill.strand).length +
    DRAWBACKS.skillAgain * asked.filter((one) => one.skill === skill).length +
    DRAWBACKS.unfamiliar * Number(isUntold && !isReleased(skill)) +
    DRAWBACKS.guessable * Number(skill.strand === 'first' && aim > 1) +
    DRAWBACKS.barelyShown * sum(skill.needs.map(doubtOf)) +
    DRAWBACKS.written * Number(skill.pace === 'written');
  const rung = pickNear(random, openRungs(model, mix), 0.3, gapOf);
  const height = rung.height + LEAN * clamp(aim - rung.skill.year, -1, 1);
  const question = pickNear(
    random,
    candidatesOn(rung, mix.topic, moment),
    0.5,
    ({ fact, topic }) => priorOf(fact, topic).difficulty - height,
  );
  return { ...question, isProbe: true };
}
