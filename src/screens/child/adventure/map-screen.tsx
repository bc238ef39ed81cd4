import { createMemo, createSignal, For, onMount, Show, untrack, type JSX } from 'solid-js';
import { lanternOn } from '../../../adventure/earnings';
import { planFor, type Leg } from '../../../adventure/legs';
import { currentStop, isNewStop, nextLeg } from '../../../adventure/today';
import { handOver, takeGoingOn } from '../../../device/handed-plan';
import { settings } from '../../../device/preferences';
import { say } from '../../../language/say';
import { wantsYear } from '../../../learning/model/placement';
import { STRANDS } from '../../../maths/skills/skill';
import type { Taught } from '../../../maths/teaching';
import { newSeed } from '../../../platform/ids';
import { ShowMeDialog } from '../../../play/help/show-me-dialog';
import { Icon } from '../../../ui/icon';
import { Page } from '../../../ui/page';
import { ignoreSecondTap } from '../../../ui/second-tap';
import { openingOf } from './opening';
import { Place } from './place';
import { Lantern } from './tokens';
import type { Travels } from './travels';
import { HouseLink, ShopLink } from './ways';
import { AgeQuestion, ChildPicker } from './welcome';

export function MapScreen(props: { travels: Travels }): JSX.Element {
  const travels = untrack(() => props.travels);
  const traveller = createMemo(() => travels.traveller());
  const current = createMemo(() => currentStop(traveller()));
  const lantern = (): number => lanternOn(travels.journey(), travels.traveller().today);
  const isWelcomed = (): boolean => travels.look() !== undefined && !wantsYear(traveller().model);
  const [opening, setOpening] = createSignal<{ taught: Taught; begin(): void }>();

  function play(leg: Leg, inRound = false): void {
    if (opening()) return;
    const seed = newSeed();
    const begin = (): void => handOver(planFor(leg, { pupil: travels.pupil.id, seed, inRound }));
    const { stop } = leg;
    if (!stop || !isNewStop(travels.journey(), stop)) return begin();
    const taught = openingOf(stop, traveller());
    if (taught) setOpening({ taught, begin });
    else begin();
  }

  function playToday(): void {
    play(nextLeg(travels.traveller()), lantern() < 1);
  }

  onMount(() => {
    const goesOn = takeGoingOn();
    // Or the browser's Back would start the match again.
    if (goesOn) history.replaceState(history.state, '', '#/adventure');
    if (!isWelcomed()) return;
    if (goesOn && lantern() < 1) playToday();
    document.querySelector('[aria-current="step"]')?.scrollIntoView({ block: 'center' });
  });

  return (
    <Page title={say('adventure.name')} class="adventure">
      <Show when={travels.look()} fallback={<ChildPicker travels={travels} />}>
        <Show
          when={isWelcomed()}
          fallback={
            <AgeQuestion
              onGiven={(year) => {
                travels.giveYear(year);
                playToday();
              }}
            />
          }
        >
          <nav class="dock" aria-label={say('adventure.name')} ref={ignoreSecondTap}>
            <HouseLink />
            <button
              class="button today"
              classList={{ green: lantern() < 1 }}
              data-testid="today"
              onClick={playToday}
            >
              <Lantern share={lantern()} />
              {say(lantern() < 1 ? 'adventure.today' : 'adventure.playOn')}
              <Icon name="play" />
            </button>
            <ShopLink journey={travels.journey()} />
          </nav>
        </Show>
      </Show>
      <div class="map" ref={ignoreSecondTap}>
        <For each={STRANDS}>
          {(strand) => (
            <Place
              strand={strand}
              traveller={traveller()}
              current={current()}
              look={travels.look()}
              onPlay={play}
            />
          )}
        </For>
      </div>
      <Show when={opening()} keyed>
        {({ taught, begin }) => (
          <ShowMeDialog taught={taught} readAloud={settings().readAloud} onEnd={begin} />
        )}
      </Show>
    </Page>
  );
}
