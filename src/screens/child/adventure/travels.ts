import { createMemo, createSignal, type Accessor } from 'solid-js';
import { purchaseOf } from '../../../adventure/earnings';
import type { Journey } from '../../../adventure/journey';
import { asChild, dressed, lookFrom, type Look } from '../../../adventure/look';
import { reachOf } from '../../../adventure/open-stops';
import type { Traveller } from '../../../adventure/today';
import type { Child } from '../../../core/children';
import type { Thing } from '../../../core/things';
import { noted } from '../../../device/adventure';
import { recordYear } from '../../../device/give-year';
import { choices, choose } from '../../../device/preferences';
import { copyOf, giveYear } from '../../../learning/model/model';
import { MINE } from '../../../maths/topics';
import { localDay } from '../../../platform/calendar';
import type { Person } from '../../../record/slots';

/** One pupil on the Adventure's screens, and all that they can do there. */
export interface Travels {
  readonly pupil: Person;
  /** As of now, though the screen was left open overnight. */
  traveller(): Traveller;
  readonly journey: Accessor<Journey>;
  readonly look: Accessor<Look | undefined>;
  become(child: Child): void;
  giveYear(year: number): void;
  wear(thing: Thing, isOn: boolean): void;
  /** Says whether it was bought. */
  buy(thing: Thing): boolean;
}

export function createTravels(loaded: Traveller, pupil: Person): Travels {
  const [journey, setJourney] = createSignal(loaded.journey);
  const [model, setModel] = createSignal(loaded.model);
  const reach = createMemo(() => reachOf(journey(), model()));
  const look = createMemo(() => {
    const chosen = journey().look;
    return chosen ? lookFrom(chosen) : undefined;
  });
  const note = (event: Parameters<typeof noted>[2]): void =>
    void setJourney((before) => noted(before, pupil.ids, event));
  // Home reads no record, so it is told. Its games would otherwise ask a four-year-old two-step sums.
  function makeHomeTheirs(): void {
    const { isAdventuring, level = MINE, quickLevel = MINE } = choices();
    if (!isAdventuring) void choose({ isAdventuring: true, level, quickLevel }, pupil.id);
  }
  if (loaded.journey.look) makeHomeTheirs();

  return {
    pupil,
    journey,
    look,
    traveller: () => ({
      ...loaded,
      journey: journey(),
      model: model(),
      reach: reach(),
      today: localDay(Date.now()),
    }),
    become(child) {
      note(asChild(journey().look, child));
      makeHomeTheirs();
    },
    giveYear(year) {
      void recordYear(pupil.id, year);
      const told = copyOf(model());
      giveYear(told, year);
      setModel(told);
    },
    wear(thing, isOn) {
      const before = journey().look;
      if (before) note(dressed(before, thing, isOn));
    },
    buy(thing) {
      const purchase = purchaseOf(journey(), thing);
      note(purchase);
      return purchase !== undefined;
    },
  };
}
