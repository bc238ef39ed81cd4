import type { Learner } from '../../../pupils/class-report/pupil-row';
import { isGuest } from '../../../pupils/guest';
import { readRoster } from '../../../pupils/roster';
import { ownersOf, tagOf } from '../../desk/holdings';
import { thisDevice } from '../../desk/this-device';
import { guest } from '../../preferences';
import { record } from '../../record';
import type { Dates } from './period';

/** Every pupil, then each device's Guest who answered something in these dates. */
export async function readLearners({ from = 0, to = Infinity }: Dates): Promise<Learner[]> {
  const roster = await readRoster(record);
  const guests: Learner[] = [];
  for (const id of (await ownersOf(thisDevice(), roster, 'answer', 'guests')).filter(isGuest)) {
    const before = to === Infinity ? undefined : { id: '', time: to + 1 };
    const [newest] = await record.page('answer', [id], 1, before);
    const name = id === guest().id ? 'Guest' : `Guest on ${tagOf(id)}`;
    if (newest && newest.time >= from) guests.push({ name, ids: [id] });
  }
  return [...roster.pupils, ...guests];
}
