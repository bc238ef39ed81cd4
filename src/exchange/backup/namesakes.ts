import type { RecordEvent } from '../../pupils/events';
import { LONGEST_NAME, nameKey, type Pupil, type Roster } from '../../pupils/roster';

/**
 * Pupils of one name are merged into a new id of this kind, not into one of them. Deleting spreads
 * down a merge, so otherwise the order of the files would decide whether the Sam deleted on one
 * tablet takes the other tablets' Sams along.
 */
const JOINED = 'joined-';

export interface Namesake {
  readonly pupil: Pupil;
  /** Indexes of the rosters that know this pupil. */
  readonly sources: readonly number[];
}

export interface Namesakes {
  readonly members: readonly Namesake[];
  /** False when one device has two of them: somebody has told them apart, and we cannot. */
  readonly canJoin: boolean;
}

/** Pupils who share a name in the roster of all events, and are not all on the first source. */
export function namesakesIn(all: Roster, sources: readonly Roster[]): Namesakes[] {
  const known = sources.map(
    ({ byId }) => new Set([...byId.keys()].map((id) => all.byId.get(id)?.id)),
  );
  const groups = new Map<string, Namesake[]>();
  for (const pupil of all.pupils) {
    const member = { pupil, sources: known.flatMap((ids, at) => (ids.has(pupil.id) ? [at] : [])) };
    const key = nameKey(pupil.name);
    if (!groups.get(key)?.push(member)) groups.set(key, [member]);
  }
  return [...groups.values()]
    .filter((members) => members.length > 1 && !members.every(({ sources }) => sources[0] === 0))
    .map((members) => {
      const places = members.flatMap(({ sources }) => sources);
      members.sort((a, b) => (a.sources[0] ?? 0) - (b.sources[0] ?? 0));
      return { members, canJoin: new Set(places).size === places.length };
    });
}

/** Events that make one pupil of several. They are the same whoever makes them, and whenever. */
export function joining(pupils: readonly Pupil[]): RecordEvent[] {
  if (pupils.length < 2) return [];
  const ids = pupils.map(({ id }) => id).sort();
  const [only, another] = ids.filter((id) => id.startsWith(JOINED));
  const into = only !== undefined && another === undefined ? only : JOINED + ids[0];
  return pupils.flatMap((pupil): RecordEvent[] => {
    if (pupil.id === into) return [];
    // At time 0, so that every rename, however old, still counts after it.
    const stamp = { id: `${pupil.id}>${into}`, time: 0, pupil: pupil.id };
    const merged = { kind: 'pupil-merged', ...stamp, into } as const;
    // A name that won an earlier merge must win this one too.
    const hasAbsorbed = pupil.ids.length > 1 && !pupil.id.startsWith(JOINED);
    return hasAbsorbed ? [merged, renaming(pupil, pupil.name)] : [merged];
  });
}

/** "Sam 2": a pupil who is kept apart needs a name that can be told apart. */
export function numbering(pupil: Pupil, taken: Set<string>): RecordEvent {
  const stem = [...pupil.name].slice(0, LONGEST_NAME - 5).join('');
  let number = 2;
  while (taken.has(nameKey(`${stem} ${number}`))) number++;
  taken.add(nameKey(`${stem} ${number}`));
  return renaming(pupil, `${stem} ${number}`);
}

function renaming({ id, avatar, namedAt }: Pupil, name: string): RecordEvent {
  const time = namedAt + 1;
  return { kind: 'pupil-renamed', id: `${id}@${time}`, time, pupil: id, name, avatar };
}
