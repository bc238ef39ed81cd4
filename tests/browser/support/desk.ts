import { expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectAccessible, resize } from './looks';
import { inOrder, storeSettings } from './stored';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

export const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

export const fileOf = (name: string, content: string | Buffer) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

type PickedFile = ReturnType<typeof fileOf>;

/** Presses a button, and gives the file that the browser then saves. */
export async function downloadBy(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return fileOf(download.suggestedFilename(), readFileSync(await download.path()));
}

/** Saves a backup, which must hold just these events, and whatever `more` names. */
export async function expectBackupToHold(page: Page, events: unknown[], more = {}) {
  await page.goto('#/backup');
  const saved = JSON.parse(String((await downloadBy(page, 'Save a backup')).buffer));
  expect({ ...saved, events: inOrder(saved.events) }).toMatchObject({
    events: inOrder(events),
    ...more,
  });
}

export async function mergeFiles(page: Page, files: PickedFile[]) {
  await page.goto('#/backup');
  await page.getByTestId('backup-files').setInputFiles(files);
  await button(page, 'Merge').click();
  await expect(page.getByText(/^Merged /)).toBeVisible();
}

/** In both themes: no axe violation, and no scrolling sideways from a phone to a desktop. */
export async function expectToLookRight(page: Page, open: () => Promise<unknown>) {
  for (const theme of ['haunted', 'daylight']) {
    await storeSettings(page, { theme });
    await open();
    await expectAccessible(page);
    for (const width of [320, 768, 1366]) {
      await resize(page, { width, height: 700 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  }
}
