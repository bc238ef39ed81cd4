import { createMemo, Show, untrack, type JSX } from 'solid-js';
import { showCount } from '../../../language/formats';
import { say } from '../../../language/say';
import { MatchFrame } from '../../../play/frame/frame';
import { Standings, type StandingsRow } from '../../../play/frame/standings';
import type { MatchHost } from '../../../play/host';
import { playMatch } from '../../../play/match';
import type { Rapier } from '../physics/rapier';
import { physicsDriver } from '../physics/world';
import { rivalHand } from '../rules/rival-hand';
import { dropRules } from '../rules/rules';
import {
  placesOf,
  scoresOf,
  type DropEvent,
  type DropInput,
  type DropSetup,
  type DropState,
} from '../rules/state';
import { MOST_EXTRA_ROUNDS, QUESTIONS_A_TURN } from '../rules/tuning';
import { openWorld, type DropMatch } from './drop-match';
import { Questions } from './questions';
import { Scene } from './scene';
import { roundName } from './words';

/** The worker shows them one by one, so a falling puck is seen this many ticks late at most. */
const TICKS_A_WAKE = 3;

interface DropProps {
  readonly host: MatchHost;
  readonly rapier: Rapier;
  /** Makes it a bonus drop: one turn each with this many pucks, and nobody to beat. */
  readonly bonus?: readonly number[];
  readonly resumed?: DropState;
}

export function DropView(props: DropProps): JSX.Element {
  const { host, rapier, bonus, resumed } = untrack(() => ({ ...props }));
  const { plan, contenders, sounds } = host;
  const setup: DropSetup = {
    players: contenders.map(({ player }) => player),
    rounds: bonus ? 1 : plan.rounds,
    extraRounds: bonus ? 0 : MOST_EXTRA_ROUNDS,
    timed: plan.timer !== null,
    given: bonus ?? (plan.questions ? null : contenders.map(() => QUESTIONS_A_TURN)),
  };
  const rules = dropRules(setup);
  const world = openWorld(rapier, plan.seed);
  const hands = contenders.flatMap(({ rival }, side) => (rival ? rivalHand(plan.seed, side) : []));
  const isAstir = ({ turn }: DropState): boolean =>
    world.isAstir() || (turn.phase === 'dropping' && Boolean(contenders[turn.side]?.rival));
  const painter = { isPage: false };
  const match = playMatch<DropState, DropInput, DropEvent>(host, {
    rules,
    resumed,
    drivers: [physicsDriver(world), ...hands],
    play: 'turns',
    coversScenery: true,
    isMoving: (state) => painter.isPage && isAstir(state),
    deadlines: (state) => [state.turn.nextAt, isAstir(state) ? state.tick + TICKS_A_WAKE : null],
    answeringOf: (state, side) => state.answering[side],
    milestoneOf: ({ released, turn }) => released > 0 && turn,
    isLapse: (event) => event.kind === 'released' && event.isLate === true,
    outcomeOf: (state) => ({
      winners: contenders.length > 1 && !bonus ? (state.winners ?? []) : [],
      scores: scoresOf(state),
      places: placesOf(state),
    }),
  });
  const drop: DropMatch = { setup, loop: match, world, contenders, sounds, painter };

  const turn = createMemo(() => match.state().turn);
  const round = createMemo(() => match.state().round);

  return (
    <MatchFrame
      match={match}
      class="drop"
      result={() => ({
        title: bonus && say('drop.bonusWon'),
        // The usual remarks speak of sums.
        message: setup.given && !bonus ? '' : undefined,
        details: <Standings standings={standingsOf(drop)} />,
      })}
    >
      <Scene
        drop={drop}
        caption={bonus ? say('drop.bonusCaption') : roundName(round(), plan.rounds)}
      >
        <Show when={!setup.given}>
          <Questions match={match} turn={turn()} />
        </Show>
      </Scene>
    </MatchFrame>
  );
}

function standingsOf({ loop, contenders }: DropMatch): StandingsRow[] {
  const scores = scoresOf(loop.state());
  const places = placesOf(loop.state());
  return contenders.map((contender, side) => ({
    contender,
    place: places[side] ?? 1,
    figure: showCount(scores[side] ?? 0),
  }));
}
