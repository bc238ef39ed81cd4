import { For, Show, type JSX } from 'solid-js';
import { randomStream } from '../../core/random';
import { oneOf } from '../../language/one-of';
import { say } from '../../language/say';
import type { Answer } from '../../maths/question';
import { SET, type Topic } from '../../maths/topics';
import type { Outcome } from '../../record/match-plan';
import { Icon, Picture } from '../../ui/icon';
import { PractiseThese } from '../help/practise-these';
import type { Contender, MatchHost } from '../host';
import type { AnyMatch } from '../match';
import { whoIs } from '../who';
import { isVictory } from './celebration';
import { Misses, missesAmong } from './misses';
import { Overlay } from './overlay';
import { WinningPose } from './winning-pose';

/** The flavour font's are easily misread. */
const HAS_DIGIT = /\p{Nd}/u;

export interface ResultText {
  readonly title?: string;
  /** One line under the title, in place of the usual cheer or comfort. */
  readonly message?: string;
  /** Such as a table of places. */
  readonly details?: JSX.Element;
  /** The answers that count, where not all do. */
  readonly answers?: readonly Answer[];
}

interface ResultProps {
  readonly match: AnyMatch;
  readonly outcome: Outcome;
  readonly text?: ResultText;
}

export function Result(props: ResultProps): JSX.Element {
  const host = (): MatchHost => props.match.host;
  const winners = (): Contender[] =>
    host().contenders.filter((_, side) => props.outcome.winners.includes(side));
  const people = (): Contender[] => host().contenders.filter(({ rival }) => !rival);
  const answersOf = (side: number): readonly Answer[] =>
    props.text?.answers ?? props.match.answering(side)?.answers ?? [];
  const topic = (): Topic | undefined => host().plan.seats[0]?.topic;
  const hasTrophy = (): boolean => isVictory(host(), props.outcome) && winners().length < 2;
  return (
    <Overlay
      title={props.text?.title ?? headline(winners())}
      focus="card"
      testId="result"
      winner={winners().length > 1 ? 'draw' : String((props.outcome.winners[0] ?? 0) + 1)}
      pictures={
        <>
          <For each={winners().length > 0 ? winners() : people()}>
            {(who) => (
              <WinningPose
                who={who}
                hasTrophy={hasTrophy()}
                cheers={winners().length > 0 || hasTrophy()}
              />
            )}
          </For>
          <Show when={hasTrophy() && !(winners()[0] ?? people()[0])?.look}>
            <Picture name="trophy" />
          </Show>
        </>
      }
    >
      <Show when={props.text?.message ?? remark(host(), props.outcome)}>
        {(words) => <p classList={{ flavour: !HAS_DIGIT.test(words()) }}>{words()}</p>}
      </Show>
      <div class="result-details" tabindex="0" role="group" aria-label={say('result.details')}>
        {host().resultGains?.(answersOf)}
        {props.text?.details}
        <For each={people()}>
          {({ name, player, past, readAloud }) => (
            <Misses
              name={people().length > 1 ? name : undefined}
              answers={answersOf(player.side)}
              child={past}
              readAloud={readAloud}
            />
          )}
        </For>
      </div>
      <div class="result-actions">
        <Show
          when={host().goOn}
          fallback={
            <button class="button green display" onClick={() => host().restart()}>
              <Icon name="play" />
              {say('result.playAgain')}
            </button>
          }
        >
          <button
            class="button green display result-next"
            data-testid="next"
            onClick={() => host().goOn?.()}
          >
            {say('adventure.next')}
            <Icon name="play" />
          </button>
        </Show>
        {/* Practice is for whoever is playing, who has the first seat. */}
        <Show when={!host().plan.turn}>
          <PractiseThese
            misses={missesAmong(answersOf(0)).map(({ question }) => question)}
            set={topic()?.level === SET ? topic()?.set : undefined}
            isUntimed={host().contenders[0]?.player.timer === null}
            class="display"
            onSame={() => host().restart()}
          />
        </Show>
        {host().resultExtras?.()}
        {/* Outside a round, Next leads to the map already. */}
        <Show when={!host().plan.turn && host().plan.leg?.inRound !== false}>
          <button class="button display result-leave" onClick={() => host().leave()}>
            <Icon name={host().goOn ? 'flag' : 'home'} />
            {say(host().goOn ? 'adventure.map' : 'common.home')}
          </button>
        </Show>
      </div>
    </Overlay>
  );
}

function headline([winner, other]: readonly Contender[]): string {
  if (!winner) return say('result.finished');
  return other ? say('result.draw') : say('result.win', whoIs(winner));
}

function remark(host: MatchHost, outcome: Outcome): string {
  if (outcome.winners.length > 1) return say('result.drawRemark');
  const lines = say(isVictory(host, outcome) ? 'result.cheers' : 'result.comforts');
  return oneOf(randomStream(host.plan.seed, 'remark', host.plan.rematch), lines);
}
