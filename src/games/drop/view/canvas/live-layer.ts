// Everything that moves, on a clear canvas over the still layer. It runs in a worker or on the page.
import type { Surface } from '../../../../ui/scenery/layer';
import type { Pose } from '../../physics/world';
import { DROP_Y } from '../../rules/board';
import type { Hit } from '../../rules/pucks';
import type { PuckLook } from '../puck-looks';
import { around, repaint, type Mark } from './damage';
import { flash, jackpot, pop, streak, type Effect } from './effects';
import { boardPen } from './picture';
import { GHOST_REACH, paintGhost, paintPuck, paintShadow } from './puck-painter';
import { glow, type Pen } from './shapes';

const WARNING = '#ff1f1f';
const WARNING_REACH = 0.45;
/** Room for a shadow, and for the soft edge of a shape. */
const MARGIN = 0.15;
/** Metres. A settling puck creeps by less for seconds on end. */
const UNSEEN = 0.002;

export interface Posed extends Pose {
  readonly id: number;
  readonly owner: number;
  readonly radius: number;
  readonly isWarned: boolean;
}

/** What starts an effect. */
export type Cue =
  | Hit
  | { readonly kind: 'shoved' | 'nudged' | 'grew'; readonly puck: number }
  | { readonly kind: 'jackpot'; readonly bucket: number };

/** The board at one tick, with the effects that begin there. */
export interface Sight {
  /** Pixels to the metre. */
  readonly scale: number;
  readonly tick: number;
  readonly pucks: readonly Posed[];
  readonly aimed: { readonly side: number; readonly x: number } | null;
  readonly cues: readonly Cue[];
}

interface Running extends Effect {
  readonly number: number;
  readonly since: number;
}

/** `looks` is by side. The result takes ticks in order, and paints what the last has changed. */
export function createLiveLayer(
  surface: Surface,
  looks: readonly PuckLook[],
): (sights: readonly Sight[]) => void {
  let pen: Pen | null = null;
  let scale = 0;
  let pucks: readonly Posed[] = [];
  let running: Running[] = [];
  let started = 0;
  let drawn: readonly Mark[] = [];

  function effectOf(cue: Cue): Effect | undefined {
    if (cue.kind === 'hit') return flash(cue);
    if (cue.kind === 'jackpot') return jackpot(cue.bucket);
    const follow = (): Posed | undefined => pucks.find(({ id }) => id === cue.puck);
    const look = looks[follow()?.owner ?? 0];
    if (!look) return undefined;
    if (cue.kind === 'grew') return pop(follow, look.outline);
    return streak(follow, cue.kind === 'nudged' ? WARNING : look.face);
  }

  function effectMarks(tick: number, behind: boolean): Mark[] {
    return running
      .filter((effect) => (effect.behind ?? false) === behind)
      .map((effect) => ({
        look: `effect ${effect.number} ${tick}`,
        box: effect.box(),
        paint: (pen) => effect.paint(pen, (tick - effect.since) / effect.ticks),
      }));
  }

  /** A puck's shadow or warning, and the puck. */
  function puckMarks(puck: Posed): { under: Mark; over: Mark } | [] {
    const { id, x, y, angle, radius, isWarned } = puck;
    const own = looks[puck.owner];
    if (!own) return [];
    const place = [x, y, angle * radius].map((metres) => Math.round(metres / UNSEEN));
    const look = `puck ${id} ${place.join()} ${radius} ${isWarned}`;
    const box = around(puck, radius + (isWarned ? WARNING_REACH : 0) + MARGIN);
    const paintUnder = (pen: Pen): void =>
      isWarned
        ? glow(pen, puck, radius, radius + WARNING_REACH, WARNING, `${WARNING}00`)
        : paintShadow(pen, puck, radius);
    return {
      under: { look, box, paint: paintUnder },
      over: { look, box, paint: (pen) => paintPuck(pen, own, puck, radius) },
    };
  }

  function ghostMarks({ aimed }: Sight): Mark[] {
    const own = aimed && looks[aimed.side];
    if (!own) return [];
    const box = around({ x: aimed.x, y: DROP_Y }, GHOST_REACH + MARGIN);
    const look = `ghost ${aimed.side} ${aimed.x}`;
    return [{ look, box, paint: (pen) => paintGhost(pen, own, aimed.x) }];
  }

  function take({ tick, cues, pucks: posed }: Sight): void {
    pucks = posed;
    running = running.filter(({ since, ticks }) => tick < since + ticks);
    for (const effect of cues.map(effectOf))
      if (effect) running.push({ ...effect, number: started++, since: tick });
  }

  return (sights) => {
    sights.forEach(take);
    const sight = sights.at(-1);
    if (!sight) return;
    const { tick } = sight;
    if (sight.scale !== scale) {
      scale = sight.scale;
      pen = boardPen(surface, scale);
      drawn = [];
    }
    const posed = pucks.flatMap(puckMarks);
    const marks = [
      ...effectMarks(tick, true),
      ...posed.map(({ under }) => under),
      ...posed.map(({ over }) => over),
      ...ghostMarks(sight),
      ...effectMarks(tick, false),
    ];
    if (pen) repaint(pen, drawn, marks);
    drawn = marks;
  };
}
