// What the first release stored, saved and handed out must mean the same in every later version.
// The fixtures were made through its own screens and code. Never edit them.
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button, expectBackupToHold, fileOf } from './support/desk';
import { freezeClock, side, takeClock } from './support/play';
import { putEntries, storeDatabase, storedEvents } from './support/stored';
import { expect, NEW_DEVICE, test } from './support/test';

test.use(NEW_DEVICE);

const textOf = (name: string) => readFileSync(`tests/fixtures/release-1/${name}.json`, 'utf8');
const frozen = (name: string) =>
  JSON.parse(textOf(name), (_, value) => (value?.$map ? new Map(value.$map) : value));

const [ENTRIES, BACKUP, EXPECTED] = ['database', 'backup', 'expected'].map(frozen);
const SETS_AND_SETTINGS = { sets: BACKUP.sets, settings: BACKUP.settings };
const slotOf = (name: string) => ENTRIES.find(([key]) => key === name)[1].value;

async function expectEveryRecord(page: Page) {
  for (const { name, answers, historyRows } of EXPECTED.pupils) {
    await page.goto('#/pupils');
    await button(page, name).click();
    await page.getByRole('link', { name: `${name}: change player` }).waitFor();
    await page.goto('#/history');
    // The release listed no match that lacked an ending, though it held answers.
    const unended = Number(name === EXPECTED.unfinished.pupil);
    await expect(page.getByTestId('match')).toHaveCount(historyRows + unended);
    await page.goto('#/progress');
    await expect(page.locator('.progress-totals li').first()).toHaveText(`${answers} sums tried`);
  }
}

// A notice stays until it is dismissed, and no test reloads once it has stored its data.
test.afterEach(({ page }) => expect(page.getByTestId('notice')).toHaveCount(0));

test('the release’s database opens whole', async ({ page }) => {
  await storeDatabase(page, textOf('database'));
  await expect(page.getByRole('heading', { name: `${EXPECTED.playing}’s matches` })).toBeVisible();
  await page.goto('#/lesson');
  await expect(page.locator('.lesson-state b')).toHaveText(
    new RegExp([...EXPECTED.lesson].join(' ?')),
  );
  await page.goto('#/sets');
  await page.getByLabel('Type the teacher’s PIN').fill(EXPECTED.pin);
  const { name, questions } = EXPECTED.set;
  await expect(page.getByTestId('set')).toHaveText(new RegExp(`^${name}.*${questions} questions`));
  const events = ENTRIES.flatMap(([, stored]) => stored.events ?? []);
  await expectBackupToHold(page, events, SETS_AND_SETTINGS);
  await expectEveryRecord(page);
});

test('the release’s unfinished match goes on from where it stood', async ({ page }) => {
  const { id, state } = slotOf(`open-match/${slotOf('playing').id}`);
  await takeClock(page);
  await storeDatabase(page, textOf('database'));
  await page.goto('#/');
  await page.getByRole('link', { name: 'Go on with your match' }).click();
  await button(page, 'Resume').waitFor();
  await freezeClock(page);
  await button(page, 'Resume').click();
  for (const [at, steps] of EXPECTED.unfinished.steps.entries()) {
    await expect(page.getByTestId(`steps-${at + 1}`)).toHaveAttribute('aria-valuenow', `${steps}`);
  }
  await expect(side(page).getByTestId('question')).toHaveText(state.sides[0].question.text);
  await expect(side(page, 2).getByTestId('correction')).toHaveText('2 × 6 = 12');

  await page.keyboard.type(`${state.sides[0].question.answer}\n`);
  await page.clock.runFor(100);
  await expect(page.getByTestId('steps-1')).toHaveAttribute('aria-valuenow', '3');
  await page.clock.runFor(3000);
  await expect(side(page)).toHaveAttribute('data-active', 'true');
  await button(page, 'Restart').click();
  await button(page, 'Yes, start again').click();
  await expect
    .poll(async () => (await storedEvents(page, 'match-ended')).find(({ match }) => match === id))
    .toMatchObject({ asked: 3, right: 3 });
});

test('the release’s backup merges whole into a new device, and comes out again', async ({
  page,
}) => {
  await page.goto('#/backup');
  await page.getByTestId('backup-files').setInputFiles(fileOf('backup.json', textOf('backup')));
  await page.getByLabel('This device replaces that one').check();
  await button(page, 'Merge').click();
  const answers = EXPECTED.pupils.reduce((sum, pupil) => sum + pupil.answers, 0);
  await expect(page.getByText(`Merged ${answers} new answers`)).toBeVisible();
  await expectBackupToHold(page, BACKUP.events, SETS_AND_SETTINGS);
  await expectEveryRecord(page);
});

test('the release’s class pack is taken by the reader, with its pupils and sets', async ({
  page,
}) => {
  // The release wrote a pack as a backup with only the class list's events.
  const events = BACKUP.events.filter(({ kind }) => kind.startsWith('pupil'));
  const pack = JSON.stringify({ ...BACKUP, kind: 'class-pack', settings: [], events });
  await page.goto('#/scan');
  await page.getByTestId('backup-files').setInputFiles(fileOf('pack.json', pack));
  await button(page, 'Merge').click();
  await expect(page.getByText(/^Merged /)).toBeVisible();
  await page.goto('#/sets');
  await expect(page.getByText(BACKUP.sets[0].name).first()).toBeVisible();
  await page.goto('#/pupils');
  for (const { name } of EXPECTED.pupils) await expect(button(page, name)).toBeVisible();
});

test('the release’s lesson codes show their game and topic', async ({ page }) => {
  for (const { code, gameName, topic } of EXPECTED.codes) {
    await page.goto(`#/lesson?code=${code}`);
    await expect(page.getByTestId('lesson-summary')).toHaveText(`${gameName} ${topic}`);
  }
});

test('seeded links ask what they asked in the release', async ({ page }) => {
  const { spelled } = frozen('questions');
  await takeClock(page);
  await page.goto('#/history');
  await page.getByText('No matches yet').waitFor();
  await putEntries(page, [['sets', { format: 1, value: frozen('sets') }]]);
  await freezeClock(page);
  for (const link of [
    'tug?level=witch&seed=3',
    'tug?tables=6,7&ops=mul,div&seed=9',
    'tug?set=Mixed&seed=12',
  ]) {
    await page.goto(`#/${link}&rival=friend&start=1`);
    await expect(side(page).getByTestId('question')).toBeEmpty();
    for (const turn of [0, 1]) {
      for (const [at, asked] of spelled[link].entries()) {
        const [text, , solution, , ...choices] = asked[turn].split(' | ');
        const panel = side(page, at + 1);
        await page.clock.runFor(600);
        await expect(panel.getByTestId('question')).toHaveText(text);
        const keys = choices.length > 0 ? choices.indexOf(solution) + 1 : `${solution}\n`;
        await page.keyboard.type(String(keys).replace('−', '-'));
        await page.clock.runFor(100);
        await expect(panel.locator('[data-verdict="right"]')).toBeVisible();
      }
    }
  }
});
