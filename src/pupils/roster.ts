import { inOrder, type EventOf, type RecordEvent } from './events';
import type { RecordStore } from './stores';

export const LONGEST_NAME = 40;
export const MOST_PUPILS = 2000;
export const AVATARS = [
  'cat',
  'owl',
  'fox',
  'frog',
  'bat',
  'bear',
  'rabbit',
  'panda',
  'dragon',
  'unicorn',
  'penguin',
  'tiger',
] as const;
export const ROSTER_KINDS = [
  'pupil-added',
  'pupil-renamed',
  'pupil-merged',
  'pupil-deleted',
] as const;

export type Avatar = (typeof AVATARS)[number];
export type RosterEvent = EventOf<(typeof ROSTER_KINDS)[number]>;
type Naming = EventOf<'pupil-added' | 'pupil-renamed'>;

export interface Pupil {
  readonly id: string;
  readonly name: string;
  readonly avatar: Avatar;
  /** Every id that their events are under: their own, then those merged into them. */
  readonly ids: readonly string[];
  /** A rename counts only when stamped later than this, whatever the clock says. */
  readonly namedAt: number;
}

export interface Roster {
  /** In order of name. */
  readonly pupils: readonly Pupil[];
  /** By any of a pupil's ids. Guests and deleted pupils are not here. */
  readonly byId: ReadonlyMap<string, Pupil>;
  /** Ids whose events must not be kept: deleted, or merged into one that is. */
  readonly deleted: ReadonlySet<string>;
}

export async function readRoster(record: Pick<RecordStore, 'read'>): Promise<Roster> {
  return rosterOf((await Promise.all(ROSTER_KINDS.map((kind) => record.read(kind)))).flat());
}

/** The same whatever order the events come in. Those of other kinds are passed over. */
export function rosterOf(events: readonly RecordEvent[]): Roster {
  const merges = events.filter((event) => event.kind === 'pupil-merged').sort(inOrder);
  const deleted = deletedIds(events, merges);
  const absorbed = new Map<string, EventOf<'pupil-merged'>>();
  const chainFrom = (id: string): EventOf<'pupil-merged'>[] => {
    const chain = [];
    for (let merge = absorbed.get(id); merge; merge = absorbed.get(merge.into)) chain.push(merge);
    return chain;
  };
  const survivorOf = (id: string): string => chainFrom(id).at(-1)?.into ?? id;
  for (const merge of merges) {
    const [from, into] = [survivorOf(merge.pupil), survivorOf(merge.into)];
    if (from !== into && !deleted.has(from)) absorbed.set(from, { ...merge, into });
  }

  const namings = events
    .filter((event) => event.kind === 'pupil-added' || event.kind === 'pupil-renamed')
    .filter(({ pupil }) => !deleted.has(pupil));
  // A merge keeps the survivor's name, but a tablet that has not heard of it may rename later.
  const rank = ({ kind, pupil, time }: Naming): number => {
    if (kind === 'pupil-added') return absorbed.has(pupil) ? 0 : 1;
    return chainFrom(pupil).some((merge) => time <= merge.time) ? 0 : 2;
  };
  namings.sort((a, b) => rank(a) - rank(b) || inOrder(a, b));
  const latest = new Map(namings.map((naming) => [survivorOf(naming.pupil), naming]));
  const mergedInto = grouped([...absorbed.keys()].sort(), survivorOf);

  const collator = new Intl.Collator('en', { numeric: true });
  const pupils = [...latest]
    .map(([id, { name, avatar, time }]) => ({
      id,
      name,
      avatar: AVATARS.find((known) => known === avatar) ?? AVATARS[0],
      ids: [id, ...(mergedInto.get(id) ?? [])],
      namedAt: time,
    }))
    .sort((a, b) => collator.compare(a.name, b.name) || (a.id < b.id ? -1 : 1));
  const byId = new Map(pupils.flatMap((pupil) => pupil.ids.map((id) => [id, pupil] as const)));
  return { pupils, byId, deleted };
}

/** Deleting spreads only downwards: a duplicate deleted on one tablet must not take the original. */
function deletedIds(
  events: readonly RecordEvent[],
  merges: readonly EventOf<'pupil-merged'>[],
): Set<string> {
  const into = grouped(merges, (merge) => merge.into);
  const ids = new Set(
    events.filter(({ kind }) => kind === 'pupil-deleted').map(({ pupil }) => pupil),
  );
  for (const id of ids) into.get(id)?.forEach(({ pupil }) => ids.add(pupil));
  return ids;
}

function grouped<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** A name as it is kept: composed, singly spaced, without control or direction marks. */
export function tidyName(name: string): string {
  return name
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\u00ad]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

/** Equal for names that differ only in case, spacing or how a letter is encoded. Accents count. */
export function nameKey(name: string): string {
  return tidyName(name)
    .replace(/[‘’ʼ]/g, "'")
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toUpperCase()
    .toLowerCase();
}

/** Why this cannot be a pupil's name, or undefined when it can. */
export function nameProblem(name: string): string | undefined {
  const { length } = [...tidyName(name)];
  if (nameKey(name) === '') return 'The name is empty.';
  if (length <= LONGEST_NAME) return undefined;
  return `The name has ${length} characters. The limit is ${LONGEST_NAME}.`;
}

/** Avatars are handed out in turn, so that neighbours in a class list differ. */
export function avatarAt(place: number): Avatar {
  return AVATARS[place % AVATARS.length] ?? AVATARS[0];
}
