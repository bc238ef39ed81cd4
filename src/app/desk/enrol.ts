import { counted, Refusal } from '../../exchange/refusal';
import { newId } from '../../platform/ids';
import { avatarAt, MOST_PUPILS, nameKey, readRoster, tidyName } from '../../pupils/roster';
import type { Roster } from '../../pupils/roster';
import { record, stamp } from '../record';
import { thisDevice } from './this-device';

/** Adds those of the names that are not pupils yet, all at once. */
export async function enrol(names: readonly string[]): Promise<Roster> {
  const { pupils } = await readRoster(record);
  const known = new Set(pupils.map(({ name }) => nameKey(name)));
  const fresh = names.filter((name) => !known.has(nameKey(name)));
  if (pupils.length + fresh.length > MOST_PUPILS) {
    throw new Refusal(`A device holds at most ${counted(MOST_PUPILS, 'pupil')}. None was added.`);
  }
  await record.append(
    fresh.map((name, index) => ({
      kind: 'pupil-added',
      ...stamp(),
      pupil: newId(),
      name: tidyName(name),
      avatar: avatarAt(pupils.length + index),
      device: thisDevice().device,
    })),
  );
  return readRoster(record);
}
