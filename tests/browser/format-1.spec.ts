// What users stored with format 1 must open whole in every later version. Never edit the fixture.
import { readFileSync } from 'node:fs';
import { button, expectBackupToHold } from './support/desk';
import { side } from './support/play';
import { putEntries } from './support/stored';
import { expect, NEW_DEVICE, test } from './support/test';

test.use(NEW_DEVICE);

const ENTRIES = JSON.parse(readFileSync('tests/fixtures/format-1/database.json', 'utf8'));

test('a frozen database of format 1 opens whole', async ({ page }) => {
  await page.goto('#/history');
  await page.getByText('No matches yet').waitFor();
  await putEntries(page, ENTRIES);
  await page.reload();
  await expect(page.getByTestId('match')).toContainText([
    /Nightmare Blitz.*Won 3 of 3/,
    /bonus drop 1,000/,
  ]);
  await page.goto('#/settings');
  await expect(page.getByText('settings of Ada')).toBeVisible();
  await expect(page.getByLabel('Ambience')).not.toBeChecked();
  await page.goto('#/progress');
  await expect(page.locator('main')).toContainText(/7\s*sums tried/);

  await page.goto('#/backup');
  await page.getByLabel('Type the teacher’s PIN').fill('2468');
  const events = ENTRIES.flatMap(([, stored]) => stored.events ?? []);
  const sets = ENTRIES.find(([key]) => key === 'sets')[1].value;
  await expectBackupToHold(page, events, { sets });

  await page.goto('#/');
  await expect(page.getByTestId('in-lesson')).toContainText('6 times table');
  await page.getByRole('link', { name: 'Go on with your match' }).click();
  await button(page, 'Resume').click();
  await expect(page.getByTestId('steps-1')).toHaveAttribute('aria-valuenow', '2');
  await expect(side(page, 2).getByTestId('correction')).toHaveText('7 × 6 = 42');

  await page.goto('#/pupils');
  await button(page, 'Guest').click();
  await page.getByRole('link', { name: 'Go on with your match' }).click();
  await button(page, 'Resume').click();
  await expect(page.getByTestId('board')).toHaveAttribute('data-held', '3');
  await expect(page.getByTestId('score-1')).not.toHaveText('0');
  await expect(page.getByTestId('notice')).toHaveCount(0);
});
