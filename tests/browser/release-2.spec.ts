// What the second release stored, saved and sent must mean the same in every later version.
// The fixtures were made through its own screens. Never edit them.
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { fitCamera, holdUp } from './support/camera';
import { button, expectBackupToHold, fileOf, link, mergeFiles } from './support/desk';
import { answer } from './support/play';
import { storeDatabase } from './support/stored';
import { expect, NEW_DEVICE, test } from './support/test';

test.use({ ...NEW_DEVICE, timezoneId: 'UTC' });

/** An hour or so after they were made. */
const THAT_DAY = new Date('2027-01-02T12:00Z');
const FRAMES = 8;

const bytesOf = (name: string) => readFileSync(`tests/fixtures/release-2/${name}`);
const frozen = (name: string) => JSON.parse(String(bytesOf(`${name}.json`)));
const eventsOn = (device: string) => frozen(device).flatMap(([, stored]) => stored.events ?? []);
const open = (page: Page, device: string) => storeDatabase(page, String(bytesOf(`${device}.json`)));

async function expectTheClass(page: Page) {
  await page.goto('#/report');
  await expect(page.getByTestId('report-summary')).toHaveAttribute('data-answers', '30');
  await page.goto('#/plan');
  await expect(page.getByTestId('group')).toContainText(['Ada', 'Chloë', 'Idris']);
  await expect(page.getByTestId('plan-week').nth(5)).toContainText('The Tables Check');
  await page.goto('#/class');
  await expect(page.getByText('Left the class (1)')).toBeVisible();
}

test.beforeEach(({ page }) => page.clock.setSystemTime(THAT_DAY));
test.afterEach(({ page }) => expect(page.getByTestId('notice')).toHaveCount(0));

test('a teacher’s database opens whole', async ({ page }) => {
  await open(page, 'teacher');
  await expectTheClass(page);
  await expectBackupToHold(page, eventsOn('teacher'), { classes: frozen('backup').classes });
});

test('a teacher’s backup opens whole on a new device', async ({ page }) => {
  await mergeFiles(page, [fileOf('backup.json', bytesOf('backup.json'))]);
  await expectTheClass(page);
});

test('a class’s tablet opens on its names, and knows who has had a turn', async ({ page }) => {
  await open(page, 'tablet');
  await page.goto('#/');
  await expect(page.getByTestId('turn-name')).toHaveText(['Ada', 'Chloë', 'Idris']);
  await expect(page.locator('[data-testid="turn-name"][data-done="true"]')).toHaveCount(2);
  await expectBackupToHold(page, eventsOn('tablet'));
});

test('a class pack and a tablet’s moving code are read', async ({ page }) => {
  await fitCamera(page.context());
  await mergeFiles(page, [fileOf('pack.json', bytesOf('class-pack.json'))]);
  await page.goto('#/scan');
  const preview = page.getByTestId('merge-preview');
  let shown = 0;
  await expect
    .poll(
      async () => {
        await holdUp(page, bytesOf(`frame-${1 + (shown++ % FRAMES)}.png`));
        return preview.isVisible();
      },
      { intervals: [200] },
    )
    .toBe(true);
  await button(page, 'Merge').click();
  await link(page, 'See the class report').click();
  await expect(page.getByTestId('report-summary')).toHaveAttribute('data-answers', '30');
  await page.goto('#/');
  await expect(page.getByTestId('turn-name')).toHaveText(['Ada', 'Chloë', 'Idris']);
});

test('a child keeps their star, friend, sweets, hat and unfinished race', async ({ page }) => {
  await open(page, 'phone');
  await expectBackupToHold(page, eventsOn('phone'));
  await page.goto('#/adventure');
  await expect(page.locator('[data-stop=tables-2]')).toHaveAttribute('data-stars', '1');
  await expect(page.getByRole('img', { name: '5 sweets' })).toBeVisible();
  await page.getByTestId('to-house').click();
  await expect(page.getByTestId('friend')).toHaveCount(1);
  await page.goto('#/');
  await link(page, 'Go on with your match').click();
  await button(page, 'Resume').click();
  await expect(page.locator('.rider .drawing').first()).toHaveAttribute(
    'data-wearing',
    'hat-party',
  );
  await answer(page);
});

test('a pupil at home keeps their homework, what is done of it, and their own theme', async ({
  page,
}) => {
  await open(page, 'homework');
  await expectBackupToHold(page, eventsOn('homework'));
  await page.goto('#/settings');
  await expect(page.getByText('the settings of Ada')).toBeVisible();
  await expect(page.getByRole('radio', { name: /Daylight/ })).toBeChecked();
  await page.goto('#/');
  await link(page, 'Homework').click();
  await expect(page.locator('main')).toContainText(/Done today.*Tables 2, 5, 10 · 3 minutes/);
});
