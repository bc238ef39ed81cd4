// Who is in which group, and on which tablet. Each change gives a new class.
import { defined } from '../../core/defined';
import { clamp, wholesIn } from '../../core/numbers';
import type { Roster } from '../../record/roster';
import type { StoredChoices } from '../settings';
import { placedIn } from './placed';
import { firstMonday } from './plan';
import { readyMadeTerm } from './ready-made';
import { GROUP_IDS, MOST_TABLETS, type Member, type SchoolClass } from './school-class';

const USUAL_GROUPS = 3;
const PUPILS_A_TABLET = 3;

/** With three groups, a tablet for every three pupils and the year's first term. */
export function newClass(
  id: string,
  year: number,
  pupils: readonly string[],
  today: number,
): SchoolClass {
  const weeks = readyMadeTerm(year, 0);
  const groups = GROUP_IDS.slice(0, clamp(pupils.length, 1, USUAL_GROUPS));
  const empty: SchoolClass = {
    ...{ id, edits: {}, name: '', year, members: [] },
    groups: groups.map((group) => ({ id: group, weeks })),
    tablets: clamp(Math.ceil(pupils.length / PUPILS_A_TABLET), 1, MOST_TABLETS),
    startsOn: firstMonday(today),
    editedOn: today,
  };
  return withMembers(empty, pupils);
}

/** One member for each pupil who is here now, by the id that they go by. Leavers keep their place. */
export function tidied(schoolClass: SchoolClass, roster: Roster): SchoolClass {
  const present = placedIn(schoolClass, roster).map(({ pupil, member, group }) => ({
    ...member,
    pupil: pupil.id,
    group: group.id,
  }));
  const leavers = schoolClass.members.filter(({ pupil }) => roster.byId.get(pupil)?.hasLeft);
  return { ...schoolClass, members: [...present, ...leavers] };
}

function emptiest<Place>(places: readonly Place[], taken: readonly Place[]): Place {
  const countOf = (place: Place): number => taken.filter((one) => one === place).length;
  return places.reduce((best, place) => (countOf(place) < countOf(best) ? place : best));
}

/** Each joins the smallest group, and the tablet with the fewest pupils. */
export function withMembers(schoolClass: SchoolClass, pupils: readonly string[]): SchoolClass {
  const members = [...schoolClass.members];
  const [groups, tablets] = [
    schoolClass.groups.map(({ id }) => id),
    wholesIn([1, schoolClass.tablets]),
  ];
  for (const pupil of pupils) {
    if (members.some((member) => member.pupil === pupil)) continue;
    const group = emptiest(
      groups,
      members.map((member) => member.group),
    );
    const tablet = emptiest(
      tablets,
      members.map((member) => member.tablet),
    );
    members.push({ pupil, group, tablet });
  }
  return { ...schoolClass, members };
}

export function withoutMembers(schoolClass: SchoolClass, pupils: readonly string[]): SchoolClass {
  const members = schoolClass.members.filter(({ pupil }) => !pupils.includes(pupil));
  return { ...schoolClass, members };
}

/** Those who are not in the class yet join it. */
export function moved(
  schoolClass: SchoolClass,
  pupils: readonly string[],
  to: Partial<Pick<Member, 'group' | 'tablet'>>,
): SchoolClass {
  const members = withMembers(schoolClass, pupils).members.map((member) =>
    pupils.includes(member.pupil) ? { ...member, ...to } : member,
  );
  return { ...schoolClass, members };
}

/** A setting that is undefined goes back to being the child's own. */
export function withOwn(
  schoolClass: SchoolClass,
  pupil: string,
  given: StoredChoices,
): SchoolClass {
  const members = schoolClass.members.map((member) =>
    member.pupil === pupil ? { ...member, own: defined({ ...member.own, ...given }) } : member,
  );
  return { ...schoolClass, members };
}

/** As few pupils move as can, since a child's progress is on the tablet where they played. */
export function withTablets(schoolClass: SchoolClass, tablets: number): SchoolClass {
  const numbers = wholesIn([1, tablets]);
  const hands = schoolClass.members.map(({ tablet }) => tablet);
  const sizeOf = (number: number): number => hands.filter((one) => one === number).length;
  const mustMove = (tablet: number): boolean =>
    tablet > tablets ||
    (sizeOf(tablet) === Math.max(...numbers.map(sizeOf)) &&
      sizeOf(tablet) > sizeOf(emptiest(numbers, hands)) + 1);
  for (;;) {
    const homeless = hands.findIndex((tablet) => tablet > tablets);
    const at = homeless >= 0 ? homeless : hands.findIndex(mustMove);
    if (at < 0) break;
    hands[at] = emptiest(numbers, hands);
  }
  const members = schoolClass.members.map((member, at) => ({ ...member, tablet: hands[at] ?? 1 }));
  return { ...schoolClass, tablets, members };
}

/** It starts empty, with the plan of the group before it. */
export function withGroup(schoolClass: SchoolClass): SchoolClass {
  const { groups } = schoolClass;
  const id = GROUP_IDS.find((one) => groups.every((group) => group.id !== one));
  const { weeks = [], homework } = groups.at(-1) ?? {};
  return id ? { ...schoolClass, groups: [...groups, { id, weeks, homework }] } : schoolClass;
}

/** Its pupils are shared among the others. The last group stays. */
export function withoutGroup(schoolClass: SchoolClass, id: string): SchoolClass {
  const groups = schoolClass.groups.filter((group) => group.id !== id);
  if (groups.length === 0) return schoolClass;
  const members = [...schoolClass.members];
  for (const [at, member] of members.entries()) {
    if (member.group !== id) continue;
    const taken = members.map(({ group }) => group);
    members[at] = {
      ...member,
      group: emptiest(
        groups.map((group) => group.id),
        taken,
      ),
    };
  }
  return { ...schoolClass, groups, members };
}

export function withGroupName(schoolClass: SchoolClass, id: string, name: string): SchoolClass {
  const groups = schoolClass.groups.map((group) => (group.id === id ? { ...group, name } : group));
  return { ...schoolClass, groups };
}

/** `ranked` is the furthest on first, and fills the groups evenly in their order. Others stay. */
export function regrouped(schoolClass: SchoolClass, ranked: readonly string[]): SchoolClass {
  const { groups } = schoolClass;
  const members = schoolClass.members.map((member) => {
    const group =
      groups[Math.floor((ranked.indexOf(member.pupil) * groups.length) / ranked.length)];
    return group ? { ...member, group: group.id } : member;
  });
  return { ...schoolClass, members };
}
