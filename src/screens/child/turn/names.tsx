import { createEffect, createSignal, For, onCleanup, onMount, Show, type JSX } from 'solid-js';
import { verifyCache } from '../../../device/offline';
import { tabletClass } from '../../../device/preferences';
import { openOnClass } from '../../../device/turns';
import { className } from '../../../language/class-names';
import { say } from '../../../language/say';
import { isDateBehind } from '../../../lessons/classes/plan';
import { localDay } from '../../../platform/calendar';
import { catchFocus } from '../../../ui/focus';
import { Icon } from '../../../ui/icon';
import { listenTo } from '../../../ui/listen';
import { MuteButton } from '../../../ui/mute-button';
import '../../../ui/page.css';
import { ignoreSecondTap } from '../../../ui/second-tap';
import { LinkButtons } from '../../shared/link-buttons';
import { createNameSearch } from '../../shared/name-search';
import { WithPin } from '../../shared/pin-gate';
import { OfflineMark } from '../home/offline-mark';
import { Tiles } from './tiles';
import { handOf, type Today, type Turn } from './today';

const DAY_CHECK_MS = 60_000;

const LINKS = [
  ['home', 'play', 'turn.games'],
  ['send', 'share', 'moving.sendResults'],
  ['scan', 'qr', 'scan.title'],
  ['report', 'teacher', 'home.teacher'],
] as const;

const reopen = (): unknown => dispatchEvent(new Event('hashchange'));

/** What a class's tablet opens on. */
export function Names(props: { today: Today }): JSX.Element {
  const [showsAll, setShowsAll] = createSignal(false);
  const [wanted, setWanted] = createSignal<string>();
  const search = createNameSearch(() => {
    const ours = props.today.view?.schoolClass;
    const isOurs = ({ schoolClass }: Turn): number => +(schoolClass === ours);
    return [...props.today.turns].sort((a, b) => isOurs(b) - isOurs(a));
  });
  const title = (): string => (props.today.view ? className(props.today.view.schoolClass) : '');
  const isEmpty = (): boolean => props.today.view?.pupils.length === 0;
  createEffect(() => (document.title = say('app.title', { screen: title() })));
  onMount(() => void verifyCache());

  // A tablet that is left on overnight must not keep yesterday's ticks.
  const day = localDay(Date.now());
  const followDay = (): unknown => localDay(Date.now()) === day || reopen();
  const timer = setInterval(followDay, DAY_CHECK_MS);
  onCleanup(() => clearInterval(timer));
  listenTo(document, 'visibilitychange', followDay);

  return (
    <main class="screen page turn" data-testid="turn-names" ref={ignoreSecondTap}>
      <div class="home-top">
        <Show when={props.today.number}>
          {(number) => (
            <b class="turn-number">{say('moving.tablet', { number: String(number()) })}</b>
          )}
        </Show>
        <OfflineMark />
        <MuteButton />
      </div>
      <h1 class="title" ref={catchFocus}>
        <bdi>{title()}</bdi>
      </h1>
      <Show when={props.today.view && isDateBehind(props.today.view.schoolClass, day)}>
        <p class="problem" data-testid="wrong-clock">
          {say('turn.dateBehind')}
        </p>
      </Show>
      <section class="card stack turn-card">
        <h2>{say(isEmpty() && !showsAll() ? 'turn.emptyClass' : 'picker.tapName')}</h2>
        <Show when={showsAll()} fallback={<Hands today={props.today} />}>
          <search.Field always />
          <Tiles turns={search.shown()} />
        </Show>
        <div class="row">
          <button
            class="button plain"
            aria-pressed={showsAll()}
            onClick={() => setShowsAll((was) => !was)}
          >
            <Icon name={showsAll() ? 'back' : 'people'} />
            {say(showsAll() ? 'turn.thisTablet' : 'turn.someoneElse')}
          </button>
          <Show when={showsAll() && tabletClass()}>
            <For each={props.today.classes.filter((one) => one !== props.today.view)}>
              {({ schoolClass }) => (
                <button class="button plain" onClick={() => setWanted(schoolClass.id)}>
                  {say('turn.openOn', { name: className(schoolClass) })}
                </button>
              )}
            </For>
          </Show>
        </div>
      </section>
      <Show when={wanted()} keyed>
        {(id) => (
          <WithPin action={() => void openOnClass(id).then(reopen)} onCancel={() => setWanted()} />
        )}
      </Show>
      <nav class="turn-links" aria-label={say('common.more')}>
        <LinkButtons links={LINKS} />
      </nav>
    </main>
  );
}

/** The tablet's own pupils or, until it knows which it is, every tablet's. */
function Hands(props: { today: Today }): JSX.Element {
  return (
    <Show
      when={props.today.number === undefined}
      fallback={<Tiles class="turn-hand" turns={handOf(props.today, props.today.number)} />}
    >
      <div class="turn-hands">
        <For each={props.today.view?.tablets}>
          {({ number }) => (
            <section>
              <h3>{say('moving.tablet', { number: String(number) })}</h3>
              <Tiles turns={handOf(props.today, number)} />
            </section>
          )}
        </For>
      </div>
      <Show when={tabletClass()}>
        <p class="note">{say('turn.firstDecides')}</p>
      </Show>
    </Show>
  );
}
