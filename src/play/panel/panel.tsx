import { createMemo, Show, type JSX } from 'solid-js';
import type { Key } from '../../answering/entry';
import { showSeconds } from '../../language/formats';
import { showMaths, showQuestion } from '../../language/notation';
import { say } from '../../language/say';
import { spoken } from '../../language/spoken';
import { isFirstNumbers } from '../../maths/paces';
import type { Question } from '../../maths/question';
import { colourOf } from '../../ui/colours';
import { Icon, Picture } from '../../ui/icon';
import { Maths } from '../../ui/maths';
import { layout, viewport } from '../../ui/viewport';
import { Portrait, type Face } from '../portrait';
import { Keypad, keysKindOf } from './keypad';
import type { Line } from './line';
import './panel.css';
import { QuestionView, type QuestionViewProps } from './question-view';
import { Spike } from './spike';

// After the panel's own styles, which these override.
import './panel-effects.css';

/** Below this height five rows of keys do not fit. */
const ROOM_FOR_OK_BELOW = 600;
/** More than any built-in sum has. */
const WORDY_LETTERS = 24;
/** The countdown pulses only at the end, since any animation keeps the device awake. */
const URGENT_SECONDS = 3;

/** `tall`: keypad under the sum. `wide`: keypad beside it. `strip`: no keypad. */
export type PanelShape = 'tall' | 'wide' | 'strip';

/** All that a panel knows. It needs no match: `MatchPanel` feeds it from one. */
export interface PanelProps extends QuestionViewProps {
  /** Counted from 0. It picks the colour. */
  readonly side: number;
  /** A rival's keys only light up, and a screen reader is told nothing of its questions. */
  readonly who: Face & { readonly name: string; readonly isRival: boolean };
  readonly shape: PanelShape;
  /** Whether keys are being taken. */
  readonly active: boolean;
  /** Left to answer in. Without it there is no countdown. */
  readonly seconds?: number;
  /** The line under the sum, after a miss. */
  readonly correction?: string;
  /** For a line there that follows no miss. */
  readonly correctionKind?: Line['kind'];
  /** The wrong choice just made. It is marked, and so is the right one. */
  readonly missed?: string;
  /** While there is no question, the keypad is laid out for this one. */
  readonly usual?: Question;
  /** The key that has just been pressed. */
  readonly lit?: Key;
  /** The key that a hand points at, for a first-time player. */
  readonly hinted?: Key;
  /** Each new object here sets off a glow or a splash. */
  readonly answered?: { readonly right: boolean };
  /** Whether a Friction Spike lasts. */
  readonly spiking?: boolean;
  /** The clock that a spike flickers to. It is read only while one lasts. */
  readonly tick?: number;
  /** For a screen reader, which says it whenever it changes. */
  readonly announcement?: string;
  /** Shown beside the name, such as a streak or the pucks earned. */
  readonly badge?: JSX.Element;
  /** Readouts of the game's own, shown above the sum. */
  readonly children?: JSX.Element;
  onPress?(key: Key): void;
}

/** One side's question, entry, countdown, correction and keypad. */
export function Panel(props: PanelProps): JSX.Element {
  const laidOutFor = (): Question | null => props.question ?? props.usual ?? null;
  const isYoung = (): boolean => isFirstNumbers(laidOutFor()?.topic ?? '');
  // A picture takes the room of the keypad's fifth row.
  const isTight = (): boolean =>
    isLow() || (layout() === 'phone' && laidOutFor()?.figure !== undefined);
  // Once the key has gone dark, so that its digit is painted first.
  const entryToSay = createMemo((said?: string): string => {
    if (!props.active) return '';
    return props.lit && said !== undefined ? said : (props.entry ?? '');
  });
  return (
    <section
      class="panel"
      aria-label={props.who.name}
      data-testid={`side-${props.side + 1}`}
      data-active={props.active}
      data-shape={props.shape}
      data-ok={isTight() ? 'beside' : 'below'}
      data-keys={keysKindOf(laidOutFor())}
      data-figure={laidOutFor()?.figure !== undefined}
      data-young={isYoung()}
      data-spiking={props.spiking ?? false}
      data-wordy={!props.concealed && isWordy(props.question)}
      style={{ '--side': `var(--side-${colourOf(props.side)})` }}
    >
      <div class="panel-who">
        <span class="portrait">
          <Portrait of={props.who} side={props.side} />
          <Show when={props.who.isRival}>
            <span class="robot" role="img" aria-label={say('match.computerRival')}>
              <Icon name="robot" />
            </span>
          </Show>
        </span>
        <b class="panel-name">{props.who.name}</b>
        {props.badge}
        <Show when={props.seconds !== undefined}>
          <Countdown seconds={props.seconds ?? 0} />
        </Show>
      </div>
      <div class="panel-readouts">{props.children}</div>
      <QuestionView
        question={props.question}
        concealed={props.concealed}
        entry={props.entry}
        verdict={props.verdict}
      />
      <div class="panel-correction" style={{ '--letters': props.correction?.length ?? 0 }}>
        <Show when={props.correction}>
          <p data-testid={props.correctionKind ?? 'correction'} data-kind={props.correctionKind}>
            <Maths text={props.correction ?? ''} />
          </p>
        </Show>
      </div>
      <Show when={props.shape !== 'strip'}>
        <div class="panel-keys">
          <Keypad
            question={laidOutFor()}
            concealed={props.concealed || !props.question}
            missed={props.missed}
            awake={props.active}
            locked={props.who.isRival}
            lit={props.lit}
            hinted={props.hinted}
            onPress={(key) => props.onPress?.(key)}
          />
        </div>
      </Show>
      <Show when={props.answered} keyed>
        {({ right }) => (
          <>
            <Show when={props.who.isRival}>
              <div class="ghostly-fade" />
            </Show>
            <Show when={right} fallback={!isYoung() && <Picture name="splash" class="splash" />}>
              <div class="right-glow" />
            </Show>
          </>
        )}
      </Show>
      <Show when={props.spiking}>
        <Spike tick={props.tick ?? 0} flickers={props.shape !== 'strip'} />
      </Show>
      <Show when={!props.who.isRival}>
        <p class="unseen" aria-live="polite">
          {props.announcement}
        </p>
        <p class="unseen" aria-live="polite">
          {spoken(showMaths(entryToSay()))}
        </p>
      </Show>
    </section>
  );
}

export function Countdown(props: { seconds: number }): JSX.Element {
  return (
    <span
      class="countdown"
      role="timer"
      data-urgent={props.seconds <= URGENT_SECONDS}
      aria-label={say('panel.secondsLeft', {
        count: props.seconds,
        seconds: showSeconds(props.seconds),
      })}
    >
      {showSeconds(props.seconds)}
    </span>
  );
}

export function isWordy(question: Question | null): boolean {
  return question !== null && showQuestion(question).length > WORDY_LETTERS;
}

function isLow(): boolean {
  const { width, height } = viewport();
  return height < ROOM_FOR_OK_BELOW && width > height;
}
