import type { Question, QuestionSource } from '../../maths/question';
import { SKILLS, type Skill } from '../../maths/rivals';
import type { MatchPlan } from '../../pupils/match-plan';
import { newModel, type Model } from '../../pupils/model/model';
import { evenSource, pupilSource, rivalSource } from '../../pupils/model/seat-source';
import { shadowOf } from '../../pupils/model/shadow';
import type { Roster } from '../../pupils/roster';
import { loadSummaryBefore, type Stores } from './load-summary';
import { localDay } from './local-day';

interface Seated {
  readonly source: QuestionSource;
  /** Null for a person. */
  readonly skill: Skill | null;
}

interface Occasion {
  /** When the match first began. The same time gives the same sources when it is resumed. */
  readonly startedAt: number;
  readonly roster: Pick<Roster, 'byId'>;
  /** The questions of a teacher's set. */
  poolOf(name: string): readonly Question[];
}

/** Each seat's questions, and each rival's skill. The Shadow follows the first person. */
export async function seatsFor(
  stores: Stores,
  plan: MatchPlan,
  occasion: Occasion,
): Promise<Seated[]> {
  const { startedAt, poolOf } = occasion;
  const models = await modelsOf(stores, plan, occasion);
  const first = models.find((model) => model !== null) ?? newModel();
  return plan.seats.map((seat, side) => {
    const { topic } = seat;
    const set = topic.level === 'set' ? poolOf(topic.set) : [];
    const drills = plan.game === 'practice' && topic.level === 'mine';
    const asking = { topic, set, drills, stream: { seed: plan.seed, side } };
    const skill =
      seat.kind === 'person'
        ? null
        : seat.rival === 'shadow'
          ? shadowOf(first)
          : SKILLS[seat.rival];
    if (!plan.adaptive) return { source: evenSource(asking), skill };
    const model = models[side];
    const source = model
      ? pupilSource(asking, { model, today: localDay(startedAt) })
      : rivalSource(asking, first);
    return { source, skill };
  });
}

async function modelsOf(
  stores: Stores,
  { adaptive, seats }: MatchPlan,
  { startedAt, roster }: Occasion,
): Promise<(Model | null)[]> {
  const hasShadow = seats.some((seat) => seat.kind === 'rival' && seat.rival === 'shadow');
  if (!adaptive && !hasShadow) return [];
  return Promise.all(
    seats.map(async (seat) => {
      if (seat.kind === 'rival') return null;
      const ids = roster.byId.get(seat.pupil)?.ids ?? [seat.pupil];
      return (await loadSummaryBefore(stores, ids, startedAt)).model;
    }),
  );
}
