import { For, Show, untrack, type JSX } from 'solid-js';
import type { Traveller } from '../../../adventure/today';
import { gamesOffered } from '../../../adventure/turn-matches';
import { tabletClass } from '../../../device/preferences';
import { numberTablet } from '../../../device/turns';
import { UNPLAYABLE } from '../../../device/unplayable';
import { say } from '../../../language/say';
import { workName } from '../../../language/work-name';
import { isDone } from '../../../lessons/classes/turn';
import { kindOf } from '../../../lessons/classes/work';
import { ReadAloud } from '../../../play/panel/read-aloud';
import { Icon, Picture } from '../../../ui/icon';
import { whenIdle } from '../../../ui/idle';
import { Page } from '../../../ui/page';
import { ignoreSecondTap } from '../../../ui/second-tap';
import { LinkButtons } from '../../shared/link-buttons';
import { workPicture } from '../../shared/work-picture';
import { Children } from '../adventure/children';
import { createTravels } from '../adventure/travels';
import { HandIn } from './hand-in';
import { createStarting } from './starting';
import { SoFar } from './tiles';
import type { Today, Turn } from './today';

/** A name that was tapped and left is not there for the next child to play under. */
const PATIENCE_MS = 45_000;

interface ReadyProps {
  readonly today: Today;
  readonly turn: Turn;
  /** One who has no character yet. They may pick one, but Play does not wait for that. */
  readonly newcomer?: Traveller;
}

/** A child's own face, and Play. Where the game is their choice, each game is a Play. */
export function Ready(props: ReadyProps): JSX.Element {
  const { today, turn, newcomer } = untrack(() => ({ ...props }));
  const games = gamesOffered(turn.work, UNPLAYABLE);
  const travels = newcomer && createTravels(newcomer, turn);
  const starting = createStarting();
  if (!turn.isHomework)
    whenIdle(PATIENCE_MS, () => starting.hasStarted() || location.replace('#/'));

  function play(game: string): void {
    const { schoolClass, tablet } = turn;
    const isOurs = schoolClass && schoolClass.id === tabletClass();
    if (isOurs && tablet && today.number === undefined) void numberTablet(schoolClass.id, tablet);
    starting.start(turn, game);
  }

  return (
    <Page title={say(turn.isHomework ? 'turn.homework' : 'turn.yours')} class="turn">
      <section class="card turn-card turn-ready" data-testid="turn-ready" ref={ignoreSecondTap}>
        <Picture name={turn.avatar} class="turn-face" />
        <h2>
          <bdi>{turn.name}</bdi>
          <ReadAloud text={turn.name} onlyWhenAsked />
        </h2>
        <Show when={isDone(turn.soFar, turn.work)} fallback={<SoFar turn={turn} />}>
          <p class="turn-done">
            <Icon name="check" /> {say('turn.doneToday')}
          </p>
        </Show>
        {travels && (
          <fieldset class="turn-children" data-testid="child-picker">
            <legend>{say('adventure.whoAreYou')}</legend>
            <Children picked={travels.look()?.child} onPick={travels.become} />
          </fieldset>
        )}
        <div class="turn-plays">
          <Show
            when={games.length > 1}
            fallback={
              <button
                class="button green"
                data-testid="turn-play"
                onClick={() => play(games[0] ?? '')}
              >
                <Picture name={games[0] ? `game-${games[0]}` : workPicture(kindOf(turn.work))} />
                <span>
                  <Icon name="play" /> {say('common.play')}
                </span>
              </button>
            }
          >
            <For each={games}>
              {(game) => (
                <button class="button green" data-testid="turn-play" onClick={() => play(game)}>
                  <Picture name={`game-${game}`} />
                  <span>
                    <Icon name="play" /> {say(`game.${game}.name`)}
                  </span>
                </button>
              )}
            </For>
          </Show>
        </div>
        <p class="note">
          {say('turn.work', { work: workName(turn.work), minutes: turn.work.minutes })}
        </p>
        <div class="row">
          <HandIn turn={turn} />
          <Show when={!turn.isHomework}>
            <LinkButtons links={[['', 'cross', 'turn.notMe']]} />
          </Show>
          <Show when={isDone(turn.soFar, turn.work)}>
            <LinkButtons links={[['adventure', 'flag', 'adventure.map']]} />
          </Show>
        </div>
      </section>
      <starting.View />
    </Page>
  );
}
