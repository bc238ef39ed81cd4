import { Refusal, refusal } from '../core/refusal';
import { SUMMARY } from '../learning/progress/summary';
import { erasing, leaving, merging, numbering, renaming } from '../record/changes';
import type { Stamp } from '../record/events';
import { cacheSlot } from '../record/projection';
import {
  inClass,
  MOST_PUPILS,
  nameKey,
  nameProblem,
  readRoster,
  tidyName,
  type Avatar,
  type Pupil,
  type Roster,
} from '../record/roster';
import { enrolOne, nameFinder } from './enrol';
import { switchTo, who } from './preferences';
import { record, stamp } from './record';
import { sharedMatchesOf } from './shared-matches';
import { slots } from './slots';
import { thisDevice } from './this-device';

// Each change reads the roster afresh, as another tab may have changed it, and rejects with a
// message for the user.

export interface PupilDetails {
  readonly name: string;
  readonly avatar: Avatar;
}

export async function addPupil({ name, avatar }: PupilDetails): Promise<void> {
  checkName(await readRoster(record), name);
  await switchTo(await enrolOne(name, avatar));
}

export async function renamePupil(id: string, { name, avatar }: PupilDetails): Promise<void> {
  const roster = await readRoster(record);
  const pupil = found(roster, id);
  checkName(roster, name, pupil);
  const { device } = thisDevice();
  await record.append(renaming(pupil, { name: tidyName(name), avatar, device }, stamp));
  await playAs(who().id);
}

/** The pupil merged into keeps their name, picture and settings. */
export async function mergePupil(id: string, intoId: string): Promise<void> {
  const roster = await readRoster(record);
  const [pupil, into] = [found(roster, id), found(roster, intoId)];
  await record.revise({
    add: merging(pupil, into, stamp),
    values: [{ slot: cacheSlot(SUMMARY, pupil.id), value: undefined }],
  });
  await playAs(who().id);
}

export async function deletePupil(id: string): Promise<void> {
  const pupil = found(await readRoster(record), id);
  await record.revise({
    erase: pupil.ids,
    add: erasing(pupil, stamp),
    values: await sharedMatchesOf({ record, slots }, pupil.ids),
  });
  await playAs(who().id);
}

/** Hides them and keeps all that is theirs. */
export async function leaveClass(ids: readonly string[]): Promise<void> {
  const roster = await readRoster(record);
  const pupils = ids.flatMap((id) => inClass(roster, id) ?? []);
  const { time } = stamp();
  const together = (): Stamp => ({ ...stamp(), time });
  await record.revise({ add: pupils.flatMap((pupil) => leaving(pupil, together)) });
  await playAs(who().id);
}

/** One whose name has been taken meanwhile gets a number, or two children would become one. */
export async function rejoinClass(ids: readonly string[]): Promise<void> {
  const roster = await readRoster(record);
  const leavers = ids.map((id) => found(roster, id)).filter(({ hasLeft }) => hasLeft);
  if (roster.pupils.length + leavers.length > MOST_PUPILS) {
    throw refusal('pupil.tooMany', { limit: MOST_PUPILS });
  }
  const taken = new Set(roster.pupils.map(({ name }) => nameKey(name)));
  const add = leavers.flatMap((pupil) => {
    const renames = taken.has(nameKey(pupil.name)) ? numbering(pupil, taken) : [];
    taken.add(nameKey(pupil.name));
    return [...renames, ...leaving(pupil, stamp)];
  });
  await record.revise({ add });
}

/** As whoever now owns the id: the same pupil, the one they were merged into, or else Guest. */
async function playAs(id: string): Promise<void> {
  await switchTo(inClass(await readRoster(record), id));
}

function found({ byId }: Roster, id: string): Pupil {
  const pupil = byId.get(id);
  if (!pupil) throw refusal('pupil.gone');
  return pupil;
}

function checkName({ pupils }: Roster, name: string, owner?: Pupil): void {
  const problem = nameProblem(name);
  if (problem) throw new Refusal(problem);
  // Namesakes whom an import kept apart can still change their pictures.
  if (owner && nameKey(owner.name) === nameKey(name)) return;
  const holder = nameFinder(pupils)(name);
  if (!holder) return;
  throw refusal('pupil.nameTaken', { name: holder.name });
}
