import type { Page } from '@playwright/test';
import { added, renamed, stamp, times } from '../unit/support/events';
import { button, downloadBy, expectToLookRight, fileOf, mergeFiles } from './support/desk';
import { storeClass } from './support/pupils';
import { storedEvents } from './support/stored';
import { expect, test } from './support/test';

const answers = (pupil: string, count: number, time = Date.now()) =>
  Array.from({ length: count }, () => times(pupil, [6, 7], 42, { time }));

function tabletFile(events: object[], cover = {}) {
  const head = { format: 'spooky-math', version: 1, kind: 'backup', savedAt: 0, device: 'tablet' };
  return fileOf(
    'tablet.json',
    JSON.stringify({ ...head, sets: [], settings: [], ...cover, events }),
  );
}

async function preview(page: Page, file: ReturnType<typeof fileOf>) {
  await page.goto('#/backup');
  await page.getByTestId('backup-files').setInputFiles(file);
  await page.getByTestId('merge-preview').waitFor();
}

async function confirm(page: Page) {
  await button(page, 'Merge').click();
  await page.getByText(/^Merged /).waitFor();
}

async function expectReport(page: Page, names: string[], total: number) {
  await page.goto('#/report');
  await expect(page.getByRole('table').first().getByRole('rowheader')).toHaveText([
    ...names,
    'Whole class',
  ]);
  await expect(page.getByTestId('report-summary')).toContainText(`: ${total} answers from`);
}

const CLASS = ['Ada', 'Ben', 'Cy', 'Mia'];
const RESULTS = [...answers('Ben', 34), ...['Ada', 'Cy', 'Mia'].flatMap((id) => answers(id, 2))];
const MISCHIEF = [
  ...['Ada', 'Cy', 'Mia'].map((name, at) => ({
    ...added(name, name),
    id: `added-${[0, 2, 3][at]}`,
    time: 1,
  })),
  { kind: 'pupil-deleted', ...stamp('Ben') },
  renamed('Ada', 'Cy'),
  renamed('Cy', 'Ada'),
  { kind: 'pupil-merged', ...stamp('Mia'), into: 'Ada' },
];

test('a tablet’s deletion, swap of names and merge are proposed, off, and asked once', async ({
  page,
}) => {
  await storeClass(page, CLASS, RESULTS);
  await preview(page, tabletFile([...MISCHIEF, ...answers('Ada', 1)]));
  await expect(page.getByTestId('merge-preview')).toHaveAttribute('data-answers', '1');
  const proposals = page.getByTestId('merge-proposal');
  await expect(proposals).toHaveText([
    /^Delete Ben for good Erases 34 answers/,
    /^Merge Mia into Ada 2 answers/,
    /^Rename Ada to Cy 3 answers/,
    /^Rename Cy to Ada 2 answers/,
  ]);
  await expect(proposals.getByRole('checkbox', { checked: true })).toHaveCount(0);
  await confirm(page);
  await expectReport(page, CLASS, 41);

  const again = [{ kind: 'pupil-deleted', ...stamp('Ben') }, added('x', 'cy', 'tablet')];
  await preview(page, tabletFile([...MISCHIEF, ...again]));
  await expect(proposals).toHaveCount(1);
  await page.getByLabel('Delete Ben for good').check();
  await expect(page.getByRole('main').getByRole('alert')).toHaveText(/will erase 34 answers/);
  await confirm(page);
  await expectReport(page, ['Ada', 'Cy', 'Mia'], 7);
});

test('the answers of a deleted Sam are counted, and can be given to the new Sam', async ({
  page,
}) => {
  await storeClass(page, ['Ada', 'Sam'], [{ kind: 'pupil-deleted', ...stamp('old') }]);
  await preview(page, tabletFile([added('old', 'Sam'), ...answers('old', 5)]));
  await page.getByLabel('Sam was deleted here, but has 5 answers').selectOption('Give them to Sam');
  await expect(page.getByTestId('merge-preview')).toHaveAttribute('data-answers', '5');
  await confirm(page);
  await expectReport(page, ['Ada', 'Sam'], 5);
  await expect(page.getByText('5 answers from 1 player')).toBeVisible();
});

test('a restore adds Guest’s history after Guest has played, and keeps this device’s id', async ({
  page,
}) => {
  await page.goto('#/backup');
  const { device } = JSON.parse(String((await downloadBy(page, 'Save a backup')).buffer));
  await storeClass(page, [], answers(`guest-${device}`, 2));
  await mergeFiles(page, [tabletFile(answers('guest-tablet', 3))]);
  expect(JSON.parse(String((await downloadBy(page, 'Save a backup')).buffer)).device).toBe(device);
  await expectReport(page, ['Guest'], 5);
  await page.goto('#/progress');
  await expect(page.getByText(/^5 sums tried/)).toBeVisible();
});

test('answers from 2099 and 1970 are named, and are not today’s', async ({ page }) => {
  await storeClass(page, ['Ada']);
  const dated = [
    ...answers('Ada', 3, Date.UTC(2099, 5)),
    ...answers('Ada', 2, 1e10),
    ...answers('Ada', 4),
  ];
  await preview(page, tabletFile(dated));
  await expect(page.getByTestId('wrong-clock')).toHaveText([
    /3 answers .*2099/,
    /2 answers .*1970/,
  ]);
  await confirm(page);
  await expectReport(page, ['Ada'], 9);
  await page.getByRole('radio', { name: 'Today' }).check();
  await expect(page.getByText('4 answers from')).toBeVisible();
});

test('a deleted set stays deleted', async ({ page }) => {
  const file = tabletFile([], {
    sets: [{ name: 'Week 1', savedAt: 4e12, cards: [{ text: 'A', answer: 1 }] }],
  });
  await mergeFiles(page, [file]);
  await page.goto('#/sets');
  await page
    .getByTestId('set')
    .getByRole('button', { name: /^Delete/ })
    .click();
  await button(page, 'Delete for good').click();
  await expect(page.getByTestId('set')).toHaveCount(0);
  await mergeFiles(page, [file]);
  expect(JSON.parse(String((await downloadBy(page, 'Save a backup')).buffer)).sets).toEqual([]);
});

test('a class pack locks the tablet with the teacher’s PIN', async ({ page }) => {
  await preview(page, tabletFile([added('a', 'Ada')], { kind: 'class-pack', pin: '2468' }));
  await expect(page.getByTestId('merge-preview')).toContainText('The teacher’s PIN');
  await confirm(page);
  await page.goto('#/');
  await page.getByRole('link', { name: 'Teacher' }).click();
  await page.getByLabel('Type the teacher’s PIN').fill('2468');
  await expect(page.getByRole('link', { name: 'Backup', exact: true })).toBeVisible();
  await expect(page.getByLabel('Type the teacher’s PIN')).toBeHidden();
});

test('leaving the class and a new school year hide pupils, and can be undone', async ({ page }) => {
  await storeClass(page, CLASS, RESULTS);
  await page.goto('#/class');
  for (const name of ['Ben', 'Left the class…', 'Ben has left the class'])
    await button(page, name).click();
  await page.getByText('Their answers are kept.').waitFor();
  await expectReport(page, ['Ada', 'Cy', 'Mia'], 6);

  await page.goto('#/class');
  await button(page, 'Start a new school year…').click();
  await button(page, 'Take all 3 pupils out of the class').click();
  await expect(page.getByText('0 pupils on this device')).toBeVisible();
  await page.getByRole('textbox').fill('Ben');
  await button(page, 'Add 1 pupil').click();
  await page.getByText('Left the class (4)').click();
  for (const name of ['Delete Mia…', 'Delete Mia for good', 'Bring all 3 back'])
    await button(page, name).click();
  await page.getByText('3 pupils are back').waitFor();
  await expectReport(page, ['Ada', 'Ben', 'Ben 2', 'Cy'], 38);
  expect(await storedEvents(page, 'answer')).toHaveLength(38);
});

test('the preview looks right with all that it can ask @soak', async ({ page }) => {
  await storeClass(page, CLASS, [...RESULTS, { kind: 'pupil-deleted', ...stamp('old') }]);
  const more = [added('old', 'W'.repeat(40)), ...answers('old', 1), ...answers('Ada', 1, 5)];
  await expectToLookRight(page, () => preview(page, tabletFile([...MISCHIEF, ...more])));
});
