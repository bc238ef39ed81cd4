import type { Page } from '@playwright/test';
import { side, turnComes } from './support/play';
import { playAs, storeClass } from './support/pupils';
import { expect, test } from './support/test';
import { giveVoices, lastSaid, takeSaid } from './support/voices';

async function practise(page: Page, level: string) {
  await page.goto(`#/practice?level=${level}&start=1`);
  await turnComes(page);
}

test('a pupil who asks has questions and Show me read aloud, and a classmate does not', async ({
  page,
}) => {
  await page.addInitScript(giveVoices);
  await storeClass(page, ['Ada', 'Ben']);
  await playAs(page, 'Ada');
  await page.goto('#/settings');
  const setting = page.getByRole('group', { name: 'Read questions aloud' });
  await setting.getByRole('radio').nth(1).check({ force: true });
  await practise(page, 'add10');
  await expect.poll(() => lastSaid(page)).toMatch(/\d+ (plus|minus|take away) \d+/);
  await takeSaid(page);
  await side(page).getByRole('button', { name: 'Show me' }).click();
  await expect.poll(() => lastSaid(page)).toMatch(/Start with \d/);

  await playAs(page, 'Ben');
  await takeSaid(page);
  await practise(page, 'add10');
  expect(await takeSaid(page)).toEqual([]);
  await page.goto('#/');
  await practise(page, 'count5');
  await expect.poll(() => lastSaid(page)).toMatch(/How many/);
  const things = await side(page).getByTestId('countable').count();
  await side(page)
    .locator('.key', { hasNotText: `${things}` })
    .first()
    .click();
  await expect.poll(() => lastSaid(page)).toBe(`The answer is ${things}.`);
  await expect(side(page).getByTestId('correction')).toHaveText(`The answer is ${things}.`);
});
