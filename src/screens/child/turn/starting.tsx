import { createSignal, onCleanup, Show, type JSX } from 'solid-js';
import { isNewStop } from '../../../adventure/today';
import { nextInTurn } from '../../../adventure/turn-matches';
import { loadTraveller } from '../../../device/adventure';
import { recordYear } from '../../../device/give-year';
import { handOver } from '../../../device/handed-plan';
import { readOpenMatch } from '../../../device/open-match';
import { settings } from '../../../device/preferences';
import { wantsYear } from '../../../learning/model/placement';
import { kindOf, topicsOf } from '../../../lessons/classes/work';
import type { Taught } from '../../../maths/teaching';
import { localDay } from '../../../platform/calendar';
import { newSeed } from '../../../platform/ids';
import { ShowMeDialog } from '../../../play/help/show-me-dialog';
import { openingOf } from '../adventure/opening';
import { whenLeftAlone } from '../game/in-turn';
import type { Turn } from './today';

export interface Starting {
  /** Only the first call counts. */
  start(turn: Turn, game: string): void;
  hasStarted(): boolean;
  /** Show me, where it comes before the match. */
  View(): JSX.Element;
}

/** Starts a turn's next match, or goes on with the one that was left earlier today. */
export function createStarting(): Starting {
  const [hasStarted, setStarted] = createSignal(false);
  const [opening, setOpening] = createSignal<{ taught: Taught; begin(): void }>();
  let isGone = false;
  onCleanup(() => (isGone = true));

  async function start(turn: Turn, game: string): Promise<void> {
    const { id, ids, work, soFar, own, schoolClass, isHomework } = turn;
    const planned = ['skills', 'sprint'].includes(kindOf(work)) ? topicsOf(work) : [];
    const [open, known] = await Promise.all([readOpenMatch(id), loadTraveller(ids, planned)]);
    const isTodays = open?.plan.turn && localDay(open.startedAt) === known.today;
    if (isTodays && open.plan.turn?.isHomework === isHomework && !isGone) {
      return location.replace(`#/${open.plan.game}?from=turn&resume=1`);
    }
    // The class's year stands in for the question that the Adventure would ask.
    const isTold = schoolClass && kindOf(work) === 'adventure' && wantsYear(known.model);
    if (isTold) await recordYear(id, schoolClass.year);
    const traveller = isTold ? await loadTraveller(ids) : known;
    if (isGone) return;
    const asked = { game, ...(isHomework && { isHomework }) };
    const occasion = { pupil: id, seed: newSeed(), turn: asked, soFar, own };
    const { plan, leg } = nextInTurn(work, traveller, occasion);
    const stop = leg?.stop;
    const taught = stop && isNewStop(traveller.journey, stop) && openingOf(stop, traveller);
    if (taught) setOpening({ taught, begin: () => isGone || handOver(plan) });
    else handOver(plan);
  }

  return {
    hasStarted,
    start(turn, game) {
      if (hasStarted()) return;
      setStarted(true);
      void start(turn, game);
    },
    View: () => (
      <Show when={opening()} keyed>
        {({ taught, begin }) => {
          whenLeftAlone({ seats: [] }, () => location.replace('#/'));
          return <ShowMeDialog taught={taught} readAloud={settings().readAloud} onEnd={begin} />;
        }}
      </Show>
    ),
  };
}
