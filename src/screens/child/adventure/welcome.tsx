import { createSignal, untrack, type JSX } from 'solid-js';
import { say } from '../../../language/say';
import { ReadAloud } from '../../../play/panel/read-aloud';
import { catchFocus } from '../../../ui/focus';
import { Icon } from '../../../ui/icon';
import { ignoreSecondTap } from '../../../ui/second-tap';
import { YearPicker } from '../../shared/year-picker';
import { Children } from './children';
import './tokens.css';
import type { Travels } from './travels';
import './welcome.css';

/** A tap only picks, so that a slip of the finger can be put right. This goes on. */
function Confirm(props: {
  label: string;
  asks: string;
  isReady: boolean;
  onClick(): void;
}): JSX.Element {
  return (
    <div class="welcome-go">
      <ReadAloud text={props.asks} onlyWhenAsked={false} />
      <button
        class="button green today"
        data-testid="confirm"
        disabled={!props.isReady}
        onClick={() => props.onClick()}
      >
        <Icon name="check" />
        {props.label}
      </button>
    </div>
  );
}

export function ChildPicker(props: { travels: Travels; onPicked?(): void }): JSX.Element {
  const [picked, setPicked] = createSignal(untrack(() => props.travels.look()?.child));
  function confirm(): void {
    const child = picked();
    if (child) props.travels.become(child);
    props.onPicked?.();
  }
  return (
    <section class="card stack welcome" data-testid="child-picker" ref={ignoreSecondTap}>
      <h2>{say('adventure.whoAreYou')}</h2>
      <Children picked={picked()} onPick={setPicked} />
      <Confirm
        label={say('adventure.thatsMe')}
        asks={say('adventure.whoAreYou')}
        isReady={picked() !== undefined}
        onClick={confirm}
      />
    </section>
  );
}

export function AgeQuestion(props: { onGiven(year: number): void }): JSX.Element {
  const [year, setYear] = createSignal<number>();
  return (
    <section class="card stack welcome" ref={ignoreSecondTap}>
      <h2 ref={catchFocus}>{say('placement.title')}</h2>
      <YearPicker onPick={setYear} />
      <Confirm
        label={say('adventure.letsGo')}
        asks={say('placement.howOld')}
        isReady={year() !== undefined}
        onClick={() => props.onGiven(year() ?? 0)}
      />
    </section>
  );
}
