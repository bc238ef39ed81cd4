import { defined } from '../core/defined';
import { refusal } from '../core/refusal';
import { newId } from '../platform/ids';
import type { Avatar, Pupil, Roster } from '../record/roster';
import { avatarAt, MOST_PUPILS, nameKey, readRoster, tidyName } from '../record/roster';
import type { Person } from '../record/slots';
import { choices, choose, guest } from './preferences';
import { record, stamp } from './record';
import { thisDevice } from './this-device';

/** Finds who has a name already. Guest counts, or a pupil could not be told from Guest. */
export function nameFinder(pupils: readonly Pupil[]): (name: string) => Person | undefined {
  const people = new Map([guest(), ...pupils].map((person) => [nameKey(person.name), person]));
  return (name) => people.get(nameKey(name));
}

/** Adds those of the names that nobody has yet, all at once. Gives the class as it is then. */
export async function enrol(names: readonly string[], avatar?: Avatar): Promise<Roster> {
  const { pupils } = await readRoster(record);
  const holderOf = nameFinder(pupils);
  const fresh = names.filter((name) => !holderOf(name));
  if (pupils.length + fresh.length > MOST_PUPILS) {
    throw refusal('pupil.tooMany', { limit: MOST_PUPILS });
  }
  await record.append(
    fresh.map((name, index) => ({
      kind: 'pupil-added',
      ...stamp(),
      pupil: newId(),
      name: tidyName(name),
      avatar: avatar ?? avatarAt(pupils.length + index),
      device: thisDevice().device,
    })),
  );
  return readRoster(record);
}

/** Whoever has the name, or else a new pupil. */
export async function enrolOne(name: string, avatar?: Avatar): Promise<Person> {
  const known = nameFinder((await readRoster(record)).pupils)(name);
  if (known) return known;
  const pupil = nameFinder((await enrol([name], avatar)).pupils)(name) ?? guest();
  // A family that chose no Halloween, or no flashes, would otherwise get them back.
  const { theme, calm } = choices();
  const look = defined({ theme, calm });
  if (Object.keys(look).length > 0) await choose(look, pupil.id);
  return pupil;
}
