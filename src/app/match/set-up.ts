import { createSignal, type Accessor } from 'solid-js';
import type { Topic } from '../../maths/topics';
import { newSeed } from '../../platform/ids';
import { isGuest } from '../../pupils/guest';
import type { Game, MatchPlan } from '../../pupils/match-plan';
import { settle, type Choices, type Settings } from '../../pupils/settings';
import type { Person } from '../../pupils/slots';
import { hasRoomForTwo } from '../../ui/viewport';
import type { Link } from './link';
import { choices, choicesOf, choose, guest, lesson, switchTo, who } from '../preferences';
import { isLive, isSeated, opponents, planOf, topicOf, type Place, type Seated } from './seating';

/** A match being set up. Places are counted from 0; the first is whoever is playing. */
export interface SetUp {
  readonly game: Game;
  readonly places: Accessor<readonly [Seated, ...Place[]]>;
  settings(place?: number): Settings;
  topic(place: number): Topic;
  /** Whether the lesson decides this setting. */
  isFixed(name: keyof Settings): boolean;
  /** Also remembered for that person, unless they are a second Guest. */
  change(chosen: Choices, place?: number): void;
  changeTopic(topic: Partial<Topic>, place: number): void;
  /** Undefined empties the place. */
  seat(place: number, occupant: Person | Exclude<Place, Seated> | undefined): Promise<void>;
  /** Two people would answer at once on a screen too small for two keypads. */
  isCramped(): boolean;
  plan(): MatchPlan;
}

export function createSetUp(game: Game, link: Link): SetUp {
  // What is changed here outranks the link, which outranks the lesson and the pupil.
  const [changes, setChanges] = createSignal<readonly (Choices | undefined)[]>([]);
  const first = (): Seated => ({ person: who(), own: choices() });
  const settingsFor = ({ own }: Seated, place: number): Settings =>
    settle(own, lesson()?.choices, { ...link.choices, ...changes()[place] });
  /** A Guest who joins starts on the first player's topic. */
  const visitor = (): Seated => ({
    person: guest(),
    own: Object.fromEntries(Object.entries(choices()).filter(([name]) => name !== 'timer')),
  });
  const [others, setOthers] = createSignal(opponents(game, settingsFor(first(), 0), visitor()));
  const places = (): [Seated, ...Place[]] => [first(), ...others()];

  function settings(place = 0): Settings {
    const occupant = places()[place];
    if (!occupant || !isSeated(occupant)) return settings();
    if (place === 0) return settingsFor(occupant, 0);
    // A second pupil keeps a timer of their own choosing, and otherwise shares the match's.
    return settingsFor({ ...occupant, own: { timer: settings().timer, ...occupant.own } }, place);
  }

  function change(chosen: Choices, place = 0): void {
    setChanges((all) => Object.assign([...all], { [place]: { ...all[place], ...chosen } }));
    const occupant = places()[place];
    if (!occupant || !isSeated(occupant) || (place > 0 && isGuest(occupant.person.id))) return;
    void choose(chosen, occupant.person.id);
  }

  async function seat(place: number, occupant: Parameters<SetUp['seat']>[1]): Promise<void> {
    const isPerson = typeof occupant === 'object';
    setChanges((all) => all.map((own, at) => (at === place ? undefined : own)));
    if (place === 0) {
      if (isPerson) await switchTo(isGuest(occupant.id) ? undefined : occupant);
      return;
    }
    const next = isPerson
      ? {
          person: occupant,
          own: isGuest(occupant.id) ? visitor().own : await choicesOf(occupant.id),
        }
      : occupant;
    setOthers((all) => [...all.slice(0, place - 1), ...(next ? [next] : []), ...all.slice(place)]);
    if (!next) setChanges((all) => all.filter((_, at) => at !== place));
    if (place === 1) void choose({ rival: isPerson ? 'friend' : (occupant ?? 'none') });
  }

  return {
    game,
    places,
    settings,
    topic: (place) => topicOf(settings(place), isLive(game, settings())),
    isFixed: (name) => name in (lesson()?.choices ?? {}),
    change,
    changeTopic({ level, ...rest }, place) {
      const name = isLive(game, settings()) ? 'quickLevel' : 'level';
      change(level ? { ...rest, [name]: level } : rest, place);
    },
    seat,
    isCramped: () =>
      isLive(game, settings()) && places().filter(isSeated).length > 1 && !hasRoomForTwo(),
    plan: () =>
      planOf(game, places(), settings, {
        value: link.seed ?? newSeed(),
        fromLink: link.seed !== undefined,
      }),
  };
}
