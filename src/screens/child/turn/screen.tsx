import { createResource, Show, type JSX } from 'solid-js';
import { loadTraveller } from '../../../device/adventure';
import { takeHandedBack } from '../../../device/handed-plan';
import { loadLook } from '../../../device/look';
import { playAs } from '../../../device/named';
import { guest, tabletClass, who } from '../../../device/preferences';
import { route } from '../../../device/route';
import { openOnClass } from '../../../device/turns';
import { kindOf } from '../../../lessons/classes/work';
import { Home } from '../home/home';
import { Between } from './between';
import { Names } from './names';
import { Ready } from './ready';
import { readHomework, readToday } from './today';
import './turn.css';

/** The names; with `pupil` or `homework`, one child's Play; with `next`, what follows a match. */
export default function TurnScreen(): JSX.Element {
  const { params } = route();
  const back = takeHandedBack();
  const [loaded] = createResource(async () => {
    const today = await readToday();
    // Its class was removed.
    if (tabletClass() && !today.view) void openOnClass(undefined);
    const id = back ? who().id : params.get('pupil');
    const isHomework = back ? back.isHomework : params.has('homework');
    const turn = isHomework ? await readHomework() : today.turns.find((one) => one.id === id);
    // Between turns the tablet is nobody's, so nothing is done under the last child's name.
    const person = turn ?? (tabletClass() ? guest() : who());
    if (person.id !== who().id && route().params === params) await playAs(person);
    const isAdventure = turn && !back && kindOf(turn.work) === 'adventure';
    // The look alone is quick to read, and a traveller takes all their answers.
    const isNew = isAdventure && !(await loadLook(turn.ids));
    return { today, turn, newcomer: isNew ? await loadTraveller(turn.ids) : undefined };
  });
  return (
    <Show when={loaded()} keyed>
      {({ today, turn, newcomer }) => (
        <Show when={turn} keyed fallback={today.view ? <Names today={today} /> : <Home />}>
          {(one) =>
            back ? (
              <Between today={today} turn={one} game={back.game} />
            ) : (
              <Ready today={today} turn={one} newcomer={newcomer} />
            )
          }
        </Show>
      )}
    </Show>
  );
}
