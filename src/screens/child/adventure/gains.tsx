import { createResource, For, onMount, Show, type JSX } from 'solid-js';
import { beaten, type Bests, type Contest } from '../../../adventure/bests';
import { gainsBetween, type Gains } from '../../../adventure/gains';
import { bestsBefore, journeyBefore, loadBests, loadJourney } from '../../../device/adventure';
import { sounds } from '../../../device/sounds';
import { friendName, showBest, stopName } from '../../../language/adventure-names';
import { say } from '../../../language/say';
import { localDay } from '../../../platform/calendar';
import type { Contender } from '../../../play/host';
import { ReadAloud } from '../../../play/panel/read-aloud';
import { Picture } from '../../../ui/icon';
import './gains.css';
import { FriendPicture, Lantern, Stars } from './tokens';

interface GainsProps {
  readonly person: Contender;
  readonly ids: readonly string[];
  readonly startedAt: number;
  /** Whether to show more than bests. */
  readonly isAdventuring: boolean;
  /** There are two people to tell apart. */
  readonly isNamed: boolean;
  readonly readsAloud: boolean;
}

interface Changes {
  readonly gains?: Gains;
  readonly bests: Bests;
  readonly contests: readonly Contest[];
}

async function changesIn({ ids, startedAt, isAdventuring }: GainsProps): Promise<Changes> {
  // The earlier first, since each may move the cache on.
  const [old, bests] = [await bestsBefore(ids, startedAt), await loadBests(ids)];
  // A Sprint's result tells of its own best, on those very sums.
  const contests = beaten(old, bests).filter((contest) => contest !== 'sprint');
  if (!isAdventuring) return { bests, contests };
  const [before, after] = [await journeyBefore(ids, startedAt), await loadJourney(ids)];
  return { bests, contests, gains: gainsBetween(before, after, localDay(Date.now())) };
}

/** What a match changed for one person, in its result. */
export function MatchGains(props: GainsProps): JSX.Element {
  const [changes] = createResource(() => changesIn(props));
  return (
    <Show when={changes()} keyed>
      {({ gains, bests, contests }) => (
        <Show when={gains ?? contests.length > 0}>
          <ul class="gains" data-testid="gains">
            <Show when={props.isNamed}>
              <li class="gains-name">{props.person.name}</li>
            </Show>
            <For each={gains?.stars}>
              {({ stop, stars }) => (
                <li data-gain="star">
                  <Stars stars={stars} />
                  <span>
                    <b>{say('adventure.star', { stars })}</b> {stopName(stop)}
                  </span>
                </li>
              )}
            </For>
            <For each={gains?.friends}>
              {(friend) => (
                <li data-gain="friend">
                  <FriendPicture friend={friend} isPlaying />
                  <b>{say('adventure.movesIn', { name: friendName(friend) })}</b>
                </li>
              )}
            </For>
            <For each={contests}>
              {(contest) => (
                <li data-gain="best">
                  <Picture name="trophy" />
                  <b>{say('adventure.newBest', { best: showBest(bests, contest) })}</b>
                </li>
              )}
            </For>
            <Show when={gains}>
              {(shown) => <Day gains={shown()} readsAloud={props.readsAloud} />}
            </Show>
          </ul>
        </Show>
      )}
    </Show>
  );
}

function Day(props: { gains: Gains; readsAloud: boolean }): JSX.Element {
  const hasFilled = (): boolean => props.gains.lantern.before < 1 && props.gains.lantern.after >= 1;
  const news = (): string =>
    [
      ...props.gains.friends.map((friend) =>
        say('adventure.movesIn', { name: friendName(friend) }),
      ),
      ...(hasFilled() ? [say('adventure.lanternFull')] : []),
    ].join(' ');
  onMount(() => hasFilled() && sounds.play('jackpot'));
  return (
    <li data-gain={hasFilled() ? 'full-lantern' : 'lantern'}>
      <Lantern share={props.gains.lantern.after} from={props.gains.lantern.before} />
      <Show when={hasFilled()}>
        <b>{say('adventure.lanternFull')}</b>
      </Show>
      <Show when={props.gains.sweets}>
        {(count) => (
          <span
            class="amount"
            role="img"
            aria-label={say('adventure.moreSweets', { count: count() })}
          >
            <Picture name="sweet" />
            {say('adventure.plus', { count: count() })}
          </span>
        )}
      </Show>
      <Show when={props.readsAloud && news()}>
        <ReadAloud text={news()} onlyWhenAsked={false} />
      </Show>
    </li>
  );
}
