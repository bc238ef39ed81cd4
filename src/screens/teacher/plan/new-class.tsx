import { For, type JSX } from 'solid-js';
import { wholesIn } from '../../../core/numbers';
import { makeClass } from '../../../device/class-changes';
import { go } from '../../../device/route';
import { watchStillHere } from '../../../device/still-here';
import { thisDevice } from '../../../device/this-device';
import { yearNames } from '../../../language/class-names';
import { say } from '../../../language/say';
import { TOP_YEAR } from '../../../maths/presets';
import { ignoreSecondTap } from '../../../ui/second-tap';
import './new-class.css';

/** One tap on a year makes a class of the pupils who are in none. */
export function NewClass(props: { count: number }): JSX.Element {
  const isStillHere = watchStillHere();
  let isMade = false;
  async function make(year: number): Promise<void> {
    if (isMade) return;
    isMade = true;
    const id = await makeClass(thisDevice(), year);
    if (isStillHere()) go(`plan?class=${id}`);
  }
  return (
    <div class="stack" data-testid="new-class" ref={ignoreSecondTap}>
      <h2>{say('term.makeClass', { count: props.count })}</h2>
      <p>{say('term.makeClassHow')}</p>
      <div class="new-class-years">
        <For each={wholesIn([0, TOP_YEAR])}>
          {(year) => (
            <button type="button" class="button" onClick={() => void make(year)}>
              {yearNames(year)[0]} <small>{yearNames(year)[1]}</small>
            </button>
          )}
        </For>
      </div>
    </div>
  );
}
