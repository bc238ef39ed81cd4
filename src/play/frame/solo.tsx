import { Index, Show, type JSX } from 'solid-js';
import { say } from '../../language/say';
import { Icon, Picture } from '../../ui/icon';
import { Maths } from '../../ui/maths';
import { layout } from '../../ui/viewport';
import type { AnyMatch } from '../match';
import { MatchPanel, type MatchPanelProps } from '../panel/match-panel';
import { Portrait } from '../portrait';
import { MatchFrame } from './frame';
import type { ResultText } from './result';
import './solo.css';

/** `passed` says nothing of right and wrong. `best` is still ahead, where the pupil's best run ended. */
export type Stone = 'ahead' | 'passed' | 'right' | 'mended' | 'helped' | 'best';

const ICONS: Partial<Record<Stone, string>> = {
  right: 'star',
  mended: 'pencil',
  helped: 'lamp',
  best: 'flag',
};

interface SoloProps extends Pick<MatchPanelProps, 'secret' | 'mends' | 'badge'> {
  readonly match: AnyMatch;
  /** One for each question of the run. */
  readonly stones: readonly Stone[];
  readonly status: string;
  result(): ResultText;
}

/** A run with nobody to beat: one panel, under a path that the player walks to its end. */
export function SoloFrame(props: SoloProps): JSX.Element {
  const done = (): number =>
    props.stones.filter((stone) => stone !== 'ahead' && stone !== 'best').length;
  return (
    <MatchFrame
      match={props.match}
      class="solo"
      result={props.result}
      banner={
        <>
          <div
            class="path card"
            role="progressbar"
            aria-label={say('match.questionsDone')}
            aria-valuenow={done()}
            aria-valuemax={props.stones.length}
          >
            <div class="path-stones">
              <span class="path-walker" style={{ '--walked': done() / props.stones.length }}>
                <Portrait of={props.match.host.contenders[0] ?? { portrait: '' }} />
              </span>
              <Index each={props.stones}>
                {(stone) => (
                  <span class="path-stone" data-stone={stone()}>
                    <Show when={ICONS[stone()]}>{(icon) => <Icon name={icon()} />}</Show>
                  </span>
                )}
              </Index>
            </div>
            <Picture name={`game-${props.match.host.plan.game}`} class="path-end" />
          </div>
          <p class="status" role="status">
            <Maths text={props.status} />
          </p>
        </>
      }
    >
      <MatchPanel
        match={props.match}
        side={0}
        secret={props.secret}
        mends={props.mends}
        badge={props.badge}
        shape={layout() === 'wide' || layout() === 'short' ? 'wide' : 'tall'}
      />
    </MatchFrame>
  );
}
