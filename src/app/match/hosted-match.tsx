import { createResource, onCleanup, Show, untrack, type JSX } from 'solid-js';
import type { TugState } from '../../games/tug/rules/state';
import { askToKeepStorage } from '../../platform/abilities';
import { keepAwake } from '../../platform/wake-lock';
import type { MatchHost } from '../../play/host';
import { GAME_NAMES } from '../../ui/names';
import { go } from '../route';
import { sounds } from '../sounds';
import { setStage, setStrikes } from '../stage';
import { castFor, type Cast } from './contenders';
import { openLog, type MatchRun } from './match-log';
import { dropOpenMatch, keepOpenMatch } from './open-match';

/** A match to play: a new one, or with a `state` a stored one. */
export interface Run extends MatchRun {
  readonly state?: TugState;
}

/** Stores the match so that it can go on after a restart. */
export type Keep = (state: TugState) => void;

export interface MatchParts {
  view(host: MatchHost, run: Run, keep: Keep): JSX.Element;
}

interface HostedMatchProps extends MatchParts {
  readonly run: Run;
  onRestart(): void;
}

/** Gives a game its players, its sounds and its place in the record, for one match. */
export function HostedMatch(props: HostedMatchProps): JSX.Element {
  const run = untrack(() => props.run);
  const [cast] = createResource(() => castFor(run.plan, run.startedAt));

  function play({ contenders, calm }: Cast): JSX.Element {
    const { id, plan, state } = run;
    const log = openLog(
      run,
      state?.sides.map(({ answers }) => answers),
    );
    const owner = plan.seats.find((seat) => seat.kind === 'person')?.pupil ?? '';
    let kept = state !== undefined;
    let release: (() => void) | undefined;

    const end: typeof log.ended = (outcome) => {
      log.ended(outcome);
      if (kept) dropOpenMatch(owner, id);
      kept = false;
    };
    const host: MatchHost = {
      plan,
      contenders,
      sounds,
      answered: log.answered,
      ended(outcome) {
        end(outcome);
        setStage({ calm, over: true });
        askToKeepStorage();
      },
      running(running) {
        sounds.setAmbience(running);
        release?.();
        release = running ? keepAwake() : undefined;
      },
      leave: () => go(),
      restart: () => props.onRestart(),
    };

    document.title = `${GAME_NAMES[plan.game]} · Spooky Math`;
    setStage({ calm, over: false });
    if (!state) {
      sounds.play('start');
      setStrikes((count) => count + 1);
    }
    onCleanup(() => {
      end(null);
      sounds.hush();
      setStage(undefined);
    });
    return props.view(host, run, (now) => {
      kept = true;
      keepOpenMatch(owner, { ...run, state: now });
    });
  }

  return (
    <Show when={cast()} keyed>
      {(loaded) => play(loaded)}
    </Show>
  );
}
