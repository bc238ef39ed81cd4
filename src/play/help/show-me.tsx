import { createMemo, createSignal, Index, Show, type JSX } from 'solid-js';
import { canType, type Key } from '../../answering/entry';
import { sayMaths, showMaths, showQuestion } from '../../language/notation';
import { say } from '../../language/say';
import { spoken } from '../../language/spoken';
import type { Step } from '../../maths/help';
import type { MistakeId } from '../../maths/mistakes';
import { mistakeIn } from '../../maths/skills/registry';
import type { Taught } from '../../maths/teaching';
import { takeFocus } from '../../ui/focus';
import { Icon } from '../../ui/icon';
import { listenTo } from '../../ui/listen';
import { Maths } from '../../ui/maths';
import { MuteButton } from '../../ui/mute-button';
import { FigureView } from '../figure-view';
import { listenToKeyboard } from '../keyboard';
import { Keypad } from '../panel/keypad';
import { isReadAloud, ReadAloud } from '../panel/read-aloud';
import { afterKey, isOver, revealed, UNATTEMPTED, type Attempt } from './attempt';
import { StepLine } from './step-line';
import './show-me.css';

/** `solved`: the child gave the answer. `revealed`: they were told it. `left`: neither. */
export type HelpEnding = 'solved' | 'revealed' | 'left';

export interface ShowMeProps {
  readonly taught: Taught;
  /** The wrong answer that led here. */
  readonly entry?: string;
  /** For a teacher, who may show the answer before anyone has tried. */
  readonly revealsAtOnce?: boolean;
  /** Whether each step is read unasked. Unless the child has chosen, only first numbers are. */
  readonly readAloud?: boolean | null;
  onEnd(ending: HelpEnding): void;
}

/** A clicker's keys too. */
const TURNS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  PageDown: 1,
  ArrowLeft: -1,
  PageUp: -1,
};

/** The steps of one question. It fills the screen, and is made anew for another question. */
export function ShowMe(props: ShowMeProps): JSX.Element {
  const question = (): Taught['question'] => props.taught.question;
  const steps = (): readonly Step[] => props.taught.help.steps;
  const [at, setAt] = createSignal(0);
  const [attempt, setAttempt] = createSignal(UNATTEMPTED);
  const step = (): Step => steps()[at()] as Step;
  const isLast = (): boolean => at() === steps().length - 1;
  const isSolved = (): boolean => isLast() && isOver(attempt());
  const isAsking = (): boolean => isLast() && !isOver(attempt());
  const mayReveal = (): boolean => isAsking() && (props.revealsAtOnce || attempt().misses > 0);
  const mistake = createMemo(() => (props.entry ? mistakeIn(question(), props.entry) : undefined));
  const words = (): string => (isLast() && verdictOf(attempt())) || sayMaths(step().says);
  const toRead = createMemo(() =>
    spoken(at() === 0 && props.entry ? `${hintOf(mistake())} ${words()}` : words()),
  );

  function turn(by: number): void {
    if (steps()[at() + by]) setAt(at() + by);
    else if (by > 0 && mayReveal()) setAttempt(revealed(attempt(), question()));
    else if (by > 0 && isSolved()) end();
  }
  function press(key: Key): boolean {
    if (!isAsking() || !canType(question(), key)) return false;
    setAttempt(afterKey(attempt(), question(), key));
    return true;
  }
  function end(): void {
    const { result } = attempt();
    props.onEnd(result === 'right' ? 'solved' : result === 'revealed' ? result : 'left');
  }
  /* eslint-disable solid/reactivity -- these are event handlers */
  listenToKeyboard(press);
  listenTo(document, 'keydown', ({ key, altKey }) => !altKey && TURNS[key] && turn(TURNS[key]));
  /* eslint-enable solid/reactivity */

  return (
    <section
      class="show-me"
      aria-label={say('help.showMe')}
      data-testid="help"
      data-skill={question().topic}
      data-mistake={mistake()}
      data-asking={isAsking()}
    >
      <header class="show-me-head">
        <button class="button plain round" aria-label={say('help.close')} onClick={end}>
          <Icon name="cross" />
        </button>
        <h1 style={{ '--letters': showQuestion(question()).length }}>
          <Maths text={showQuestion(question())} />
        </h1>
        <MuteButton />
        <ol aria-label={say('help.step', { step: at() + 1, steps: steps().length })}>
          <Index each={steps()}>{(_, index) => <li data-reached={index <= at()} />}</Index>
        </ol>
      </header>
      <Show when={at() === 0 && props.entry}>
        {(entry) => <Miss entry={entry()} mistake={mistake()} />}
      </Show>
      <div class="show-me-figure">
        <FigureView figure={isSolved() ? props.taught.help.solved : step().figure} />
      </div>
      <div class="show-me-words" aria-live="polite">
        <StepLine
          line={step().line}
          question={question()}
          attempt={isLast() ? attempt() : undefined}
        />
        <p class="show-me-says" data-result={isLast() && attempt().result}>
          <Maths text={words()} />
        </p>
        <p class="unseen">{spoken(showMaths(step().line ?? ''))}</p>
      </div>
      <Show when={isAsking()}>
        <div class="show-me-keys" ref={takeFocus}>
          <Keypad question={question()} awake locked={false} onPress={press} />
        </div>
      </Show>
      <div class="show-me-turns">
        <button
          class="button plain round"
          aria-label={say('help.back')}
          disabled={at() === 0}
          onClick={() => turn(-1)}
        >
          <Icon name="back" />
        </button>
        <ReadAloud text={toRead()} onlyWhenAsked={!isReadAloud(props.readAloud, question())} />
        <Show when={!isLast()}>
          <button class="button green" ref={takeFocus} onClick={() => isLast() || turn(1)}>
            {say('help.next')}
            <Icon name="next" />
          </button>
        </Show>
        <Show when={mayReveal()}>
          <button class="button plain" onClick={() => turn(1)}>
            {say('help.reveal')}
          </button>
        </Show>
        <Show when={isSolved()}>
          <button class="button green" ref={takeFocus} onClick={end}>
            <Icon name="check" />
            {say('help.done')}
          </button>
        </Show>
      </div>
    </section>
  );
}

function verdictOf({ result, given = '' }: Attempt): string | undefined {
  if (result === undefined) return undefined;
  if (result === 'right' || result === 'wrong' || result === 'revealed')
    return say(`help.${result}`);
  return sayMaths({ code: `again.${result}`, values: { entry: given } });
}

function hintOf(mistake?: MistakeId): string {
  return say(mistake ? `mistakeHint.${mistake}` : 'help.letsLook');
}

function Miss(props: { entry: string; mistake?: MistakeId }): JSX.Element {
  return (
    <p class="show-me-miss">
      <b>
        <span class="unseen">{say('help.youSaid')} </span>
        <Maths text={showMaths(props.entry)} />
        <Icon name="miss" />
      </b>
      <span>{hintOf(props.mistake)}</span>
    </p>
  );
}
