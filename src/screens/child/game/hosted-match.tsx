import { createResource, createSignal, For, onCleanup, Show, untrack, type JSX } from 'solid-js';
import { message, type Message } from '../../../core/message';
import { Refusal } from '../../../core/refusal';
import { handBack, returnToMap } from '../../../device/handed-plan';
import { openLog, type LoggedMatch, type MatchLog } from '../../../device/match-log';
import { setMood, setStrikes } from '../../../device/mood';
import { go } from '../../../device/route';
import { sounds } from '../../../device/sounds';
import { gameName } from '../../../language/names';
import { say } from '../../../language/say';
import type { Game } from '../../../lessons/game';
import { askToKeepStorage, can } from '../../../platform/abilities';
import { onOtherTabChange } from '../../../platform/tabs';
import { keepAwake } from '../../../platform/wake-lock';
import type { GameParts } from '../../../play/game-view';
import type { MatchHost } from '../../../play/host';
import { isReadAloud } from '../../../play/panel/read-aloud';
import { MatchGains } from '../adventure/gains';
import { BonusButton, BonusDrop } from './bonus-drop';
import { castFor, type Cast } from './contenders';
import { EasierSums } from './easier-sums';
import { GoesOnSoon, whenLeftAlone } from './in-turn';

/** A match to play: a new one, or with a `state` a stored one. */
export interface Run<State> extends LoggedMatch {
  readonly state?: State;
}

interface HostedMatchProps<State> extends Pick<GameParts<State>, 'view'> {
  readonly game: Game;
  readonly run: Run<State>;
  readonly canResume: boolean;
  onRestart(): void;
  onFinished(): void;
  /** The match cannot go on here. */
  onStopped(why: Message): void;
}

/** Gives a game its players, its sounds and its place in the record, for one match. */
export function HostedMatch<State>(props: HostedMatchProps<State>): JSX.Element {
  const { game, run, canResume, onStopped } = untrack(() => ({ ...props }));
  const closing = new AbortController();
  onCleanup(() => closing.abort());
  const stop = (why: Message): void => void (closing.signal.aborted || onStopped(why));

  const [ready] = createResource(async () => {
    const log = await openLog(run, (loss) => stop(message(`match.stopped.${loss}`)));
    onOtherTabChange(() => void log.check(), closing.signal);
    try {
      return { log, ...(await castFor(run.plan, run.startedAt)) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Its set has gone, so it could never go on.
      log.ended(null);
      stop(error.reason);
    }
  });

  function play(loaded: Cast & { log: MatchLog }): JSX.Element {
    const { log, contenders, calm, earners, isShared } = loaded;
    const { plan } = run;
    const [inBonus, setInBonus] = createSignal(false);
    const [hasEnded, setEnded] = createSignal(false);
    let kept = run.state;
    const [take, setTake] = createSignal({ from: kept, wasDeserted: false });
    let release: (() => void) | undefined;

    const host: MatchHost = {
      game,
      plan,
      contenders,
      sounds,
      asksBeforeLeaving: !canResume,
      wasDeserted: false,
      answered: log.answered,
      keep(state) {
        if (canResume) kept = state as State;
        log.keep(kept);
      },
      ended(outcome) {
        log.ended(outcome);
        setEnded(true);
        setMood({ calm, over: true });
        askToKeepStorage();
        props.onFinished();
      },
      deserted() {
        if (closing.signal.aborted) return;
        if (canResume) setTake({ from: kept, wasDeserted: true });
        else stop(message('match.stopped.deserted'));
      },
      running(running) {
        sounds.setAmbience(running);
        release?.();
        release = running ? keepAwake() : undefined;
        // A tab that was frozen has missed the news from the others.
        if (running) void log.check();
      },
      leave() {
        if (plan.turn) location.replace('#/');
        else if (plan.leg) returnToMap();
        else go();
      },
      // Leaving a turn leads to the names already.
      handOver: isShared && canResume && !plan.turn ? () => go('pupils') : undefined,
      goOn: plan.turn ? () => handBack(plan) : plan.leg && (() => returnToMap(plan.leg?.inRound)),
      resultGains: (answersOf) => (
        <For each={earners}>
          {({ person, ids }) => (
            <MatchGains
              person={person}
              ids={ids}
              startedAt={run.startedAt}
              isAdventuring={Boolean(plan.leg ?? person.look)}
              isNamed={earners.length > 1}
              readsAloud={
                earners.length === 1 &&
                isReadAloud(person.readAloud, answersOf(person.player.side).at(-1)?.question)
              }
            />
          )}
        </For>
      ),
      restart() {
        log.ended(null);
        props.onRestart();
      },
      resultExtras: () => (
        <>
          <EasierSums game={game} plan={plan} log={log} />
          <Show when={plan.turn && hasEnded()}>
            <GoesOnSoon
              hasMisses={log.tallies().some(({ asked, right }) => right < asked)}
              onGo={() => handBack(plan)}
            />
          </Show>
          <Show when={game.hasBonusDrop && can.runWasm && !plan.turn}>
            <BonusButton onClick={() => setInBonus(true)} />
          </Show>
        </>
      ),
    };

    if (plan.turn && !plan.turn.isHomework) whenLeftAlone(plan, host.leave);
    document.title = say('app.title', { screen: gameName(game) });
    setMood({ calm, over: false });
    if (!kept) {
      sounds.play('start');
      setStrikes((count) => count + 1);
    }
    onCleanup(() => {
      if (!kept) log.ended(null);
      sounds.hush();
      setMood(undefined);
    });
    return (
      <Show when={!inBonus()} fallback={<BonusDrop after={host} log={log} />}>
        <Show when={take()} keyed>
          {({ from, wasDeserted }) => props.view({ ...host, wasDeserted }, from)}
        </Show>
      </Show>
    );
  }

  return (
    <Show when={ready()} keyed>
      {(loaded) => play(loaded)}
    </Show>
  );
}
