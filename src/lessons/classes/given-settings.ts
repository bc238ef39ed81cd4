import { defined } from '../../core/defined';
import type { Roster } from '../../record/roster';
import type { StoredChoices } from '../settings';
import { placedIn } from './placed';
import type { SchoolClass } from './school-class';

export function settingsForAll({ theme, lang, notation }: SchoolClass): StoredChoices {
  return defined({ theme, lang, notation: notation ?? lang });
}

/** The settings that the teacher chose for each pupil, by their id. */
export function givenSettings(
  classes: readonly SchoolClass[],
  roster: Roster,
): Map<string, StoredChoices> {
  return new Map(
    classes.flatMap((one) =>
      placedIn(one, roster).map(({ pupil, member }) => [
        pupil.id,
        { ...settingsForAll(one), ...member.own },
      ]),
    ),
  );
}

/** What the teacher gave before is taken back, so that a setting can be withdrawn too. */
export function regiven(
  choices: StoredChoices = {},
  before: StoredChoices = {},
  after: StoredChoices = {},
): StoredChoices {
  const kept = Object.entries(choices).filter(([name, value]) => before[name] !== value);
  return { ...Object.fromEntries(kept), ...after };
}
