import type { Backup } from '../../exchange/backup/format';
import { mergeSets, mergeSettings, settleNames, surveyMerge } from '../../exchange/backup/merge';
import type { Survey } from '../../exchange/backup/merge';
import { SETS } from '../../exchange/question-sets';
import { guestOn, isGuest } from '../../pupils/guest';
import { rosterOf, type Roster } from '../../pupils/roster';
import { choicesSlot, DEVICE } from '../../pupils/slots';
import type { SlotValue } from '../../pupils/stores';
import { tracesOf } from '../learning/traces';
import { openBackups } from './backup-file';
import { settingsOf } from './exporting';
import { ownersOf, type Holdings } from './holdings';
import { stepOf, type Job } from './job';

export interface Opened {
  readonly backups: readonly Backup[];
  readonly survey: Survey;
}

/** What the teacher said in the preview. */
export interface Decisions {
  /** Namesakes who are other children. */
  readonly apart: ReadonlySet<string>;
  /** The device that this one replaces, and whose Guest it takes over. */
  readonly replaces?: string;
}

/** Reads and checks the files, and changes nothing. */
export async function openFiles(
  holdings: Holdings,
  files: readonly File[],
  job: Job,
): Promise<Opened> {
  const backups = await openBackups(files, stepOf(job, 'Reading'));
  const survey = await surveyMerge(
    holdings.record,
    (roster, kind) => ownersOf(holdings, roster, kind, 'all'),
    backups,
    stepOf(job, 'Comparing'),
  );
  return { backups, survey };
}

/** Whole or not at all. Gives the class as it is afterwards. */
export async function mergeFiles(
  { record, shelf, device }: Holdings,
  { backups, survey }: Opened,
  { apart, replaces }: Decisions,
  job: Job,
): Promise<Roster> {
  const { events, roster } = settleNames(survey, apart);
  const ownGuest = guestOn(replaces ?? device);
  const known = [ownGuest, ...rosterOf(survey.here).pupils.map(({ id }) => id)];
  const [sets = [], own] = await Promise.all([shelf.read(SETS), settingsOf(shelf, known)]);
  const settings = [...mergeSettings(own, backups, roster, survey)].filter(
    ([id]) => !isGuest(id) || id === ownGuest,
  );
  const slots: SlotValue[] = [
    { slot: SETS, value: mergeSets(sets, backups) },
    ...settings.map(([id, value]) => ({ slot: choicesSlot(id), value })),
    ...(await tracesOf({ record, shelf }, survey.erase)),
    ...(replaces === undefined ? [] : [{ slot: DEVICE, value: replaces }]),
  ];
  await record.revise(
    { erase: survey.erase, add: survey.fresh.concat(events), slots },
    { signal: job.signal, onProgress: (share) => job.onProgress('Saving', share) },
  );
  return roster;
}
