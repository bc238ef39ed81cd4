import { createSignal, For, Show, type JSX } from 'solid-js';
import { owns, sweetsLeft } from '../../../adventure/earnings';
import { kindOf, KINDS_OF_THING, type Look } from '../../../adventure/look';
import { PRICES } from '../../../adventure/shop';
import { THINGS, type Thing, type Wearing } from '../../../core/things';
import { sounds } from '../../../device/sounds';
import { thingName } from '../../../language/character-names';
import { say } from '../../../language/say';
import { Character, ThingPicture } from '../../../ui/characters/character';
import { Icon } from '../../../ui/icon';
import { Page } from '../../../ui/page';
import { ignoreSecondTap } from '../../../ui/second-tap';
import './shop.css';
import './tile.css';
import { Sweets } from './tokens';
import type { Travels } from './travels';

/** A tap puts on or takes off what is theirs, and only tries on the rest. Buying takes a second button. */
export function Shop(props: { travels: Travels; look: Look }): JSX.Element {
  const [tapped, setTapped] = createSignal<Thing>();
  const isOwned = (thing: Thing): boolean => owns(props.travels.journey(), thing);
  const isWorn = (thing: Thing): boolean => Object.values(props.look.wearing).includes(thing);
  const sweets = (): number => sweetsLeft(props.travels.journey());
  const tried = (): Thing | undefined => {
    const thing = tapped();
    return thing && !isOwned(thing) ? thing : undefined;
  };
  const kind = (): string => kindOf(tapped() ?? '') ?? '';
  const wearing = (): Wearing => ({ ...props.look.wearing, ...(tried() && { [kind()]: tried() }) });

  function tap(thing: Thing): void {
    sounds.play('click');
    setTapped(thing);
    if (isOwned(thing)) props.travels.wear(thing, !isWorn(thing));
  }

  function buy(thing: Thing): void {
    if (!props.travels.buy(thing)) return;
    props.travels.wear(thing, true);
    sounds.play('jackpot');
    document.querySelector<HTMLElement>(`[data-thing="${thing}"]`)?.focus({ preventScroll: true });
  }

  return (
    <Page title={say('adventure.shop')} back="adventure">
      <section class="card narrow mirror">
        <a class="mirror-child" href="#/adventure?in=me" aria-label={say('adventure.me')}>
          <Character
            who={props.look.child}
            wearing={wearing()}
            pose={kind() === 'broom' ? 'fly' : 'stand'}
          />
          <Icon name="people" />
        </a>
        <div class="mirror-till" aria-live="polite">
          <span class="mirror-purse" data-testid="sweets" data-count={sweets()}>
            <Sweets count={sweets()} />
          </span>
          <Show when={tried()} fallback={<p class="note">{say('adventure.tryOn')}</p>}>
            {(thing) => (
              <>
                <p class="note">
                  {sweets() < PRICES[thing()]
                    ? say('adventure.short', { count: PRICES[thing()] - sweets() })
                    : thingName(thing())}
                </p>
                <button
                  class="button green"
                  data-testid="buy"
                  aria-label={say('adventure.buy', { count: PRICES[thing()] })}
                  disabled={sweets() < PRICES[thing()]}
                  onClick={() => buy(thing())}
                >
                  <ThingPicture thing={thing()} />
                  <Sweets count={PRICES[thing()]} />
                  <Icon name={sweets() < PRICES[thing()] ? 'lock' : 'check'} />
                </button>
              </>
            )}
          </Show>
        </div>
      </section>
      <For each={KINDS_OF_THING}>
        {(shelf) => (
          <section class="card narrow stack" ref={ignoreSecondTap}>
            <h2>{say(`adventure.kind.${shelf}`)}</h2>
            <div class="wares">
              <For each={THINGS[shelf]}>
                {(thing) => (
                  <button
                    class="tile"
                    data-thing={thing}
                    data-affordable={isOwned(thing) || sweets() >= PRICES[thing]}
                    aria-pressed={isWorn(thing) || tried() === thing}
                    aria-label={
                      isOwned(thing)
                        ? thingName(thing)
                        : say('adventure.forSale', { name: thingName(thing), count: PRICES[thing] })
                    }
                    onClick={() => tap(thing)}
                  >
                    <ThingPicture thing={thing} />
                    <Show when={isOwned(thing)} fallback={<Sweets count={PRICES[thing]} />}>
                      <Icon name={isWorn(thing) ? 'check' : 'person'} />
                    </Show>
                  </button>
                )}
              </For>
            </div>
          </section>
        )}
      </For>
    </Page>
  );
}
