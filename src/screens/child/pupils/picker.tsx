import { createSignal, Show, type JSX } from 'solid-js';
import { loadSummary } from '../../../device/load-summary';
import { noteNamed, playAs } from '../../../device/named';
import { guest, who } from '../../../device/preferences';
import { go } from '../../../device/route';
import { watchStillHere } from '../../../device/still-here';
import { linkTo, rich } from '../../../language/rich';
import { say } from '../../../language/say';
import type { Pupil } from '../../../record/roster';
import type { Person } from '../../../record/slots';
import { catchFocus } from '../../../ui/focus';
import { Icon } from '../../../ui/icon';
import { ignoreSecondTap } from '../../../ui/second-tap';
import { NameTiles } from '../../shared/name-tiles';

interface PickerProps {
  readonly pupils: readonly Pupil[];
  onAdd(): void;
  onEdit(pupil: Pupil): void;
}

export function Picker(props: PickerProps): JSX.Element {
  const [editing, setEditing] = createSignal(false);
  const isStillHere = watchStillHere();
  async function play(person: Person): Promise<void> {
    await playAs(person);
    if (!isStillHere()) return;
    noteNamed();
    go();
    // After an import there is no summary yet. It is ready by the time that they tap again.
    await loadSummary(who().ids);
  }

  return (
    <section class="card stack" ref={ignoreSecondTap}>
      <div class="row pupils-tools">
        <h2 ref={catchFocus}>{editing() ? say('picker.tapToEdit') : say('picker.tapName')}</h2>
        <button class="button green" onClick={() => props.onAdd()}>
          <Icon name="plus" />
          {say('picker.add')}
        </button>
        <Show when={props.pupils.length > 0}>
          <button class="button plain" onClick={() => setEditing(!editing())}>
            <Icon name={editing() ? 'check' : 'pencil'} />
            {editing() ? say('picker.done') : say('common.edit')}
          </button>
        </Show>
      </div>
      <Show
        when={editing()}
        fallback={
          <NameTiles<Person>
            pupils={props.pupils}
            guest={guest()}
            current={who().id}
            onPick={(person) => void play(person)}
          />
        }
      >
        <NameTiles pupils={props.pupils} editing onPick={props.onEdit} />
      </Show>
      <p class="note">{rich('picker.note', { link: linkTo('class') })}</p>
    </section>
  );
}
