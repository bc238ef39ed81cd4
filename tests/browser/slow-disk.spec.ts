import type { Page } from '@playwright/test';
import { classOf, TABLES } from './support/classes';
import { button } from './support/desk';
import { TUG } from './support/lessons';
import { holdDisk, putEntries, storedEntries } from './support/stored';
import { expect, test } from './support/test';
import { CLASS, NAMES, PIN, RECORD } from './support/tour/school';

const storedText = async (page: Page) => JSON.stringify(await storedEntries(page));

/** `open` gives a control that stores something, and then leads to another screen. */
const CASES = {
  'ending a lesson': {
    async open(page: Page) {
      await page.goto(`#/lesson?code=${TUG}`);
      await button(page, 'End the lesson').waitFor();
      await putEntries(page, [PIN]);
      await button(page, 'End the lesson').click();
      return page.getByLabel('Type the teacher’s PIN');
    },
    typed: '2468',
    isStored: (stored: string) => !stored.includes(TUG),
  },
  'giving a name in a lesson': {
    async open(page: Page) {
      await page.goto(`#/lesson?code=${TUG}`);
      await page.getByRole('radio', { name: NAMES[0] }).check();
      return button(page, /^Play as/);
    },
    isStored: (stored: string) => stored.includes('"playing"'),
  },
  'changing player': {
    async open(page: Page) {
      await page.goto('#/pupils');
      return button(page, NAMES[0]);
    },
    isStored: (stored: string) => stored.includes('"playing"'),
  },
  'giving an age': {
    async open(page: Page) {
      await page.goto('#/progress');
      return page.locator('.year-tile').first();
    },
    isStored: (stored: string) => stored.includes('year-given'),
  },
  'making a class': {
    async open(page: Page) {
      await page.goto('#/class');
      return page.getByTestId('new-class').getByRole('button').first();
    },
    isStored: (stored: string) => stored.includes('"classes"'),
  },
  'adding pupils to a class': {
    async open(page: Page) {
      await putEntries(page, [classOf(6, TABLES)]);
      await page.goto('#/class');
      return button(page, /^Add these 2 pupils/);
    },
    isStored: (stored: string) => stored.includes('{"pupil":"p7"'),
  },
  'marking results as read': {
    async open(page: Page) {
      await putEntries(page, RECORD);
      await page.goto('#/send');
      await expect.poll(() => storedText(page)).toContain('"shown"');
      return button(page, 'Done: it has been read');
    },
    isStored: (stored: string) => !stored.includes('"shown"'),
  },
};

for (const [doing, { open, typed, isStored }] of Object.entries(CASES)) {
  test(`whoever goes elsewhere after ${doing} stays there, and it is stored`, async ({ page }) => {
    await page.goto('#/history');
    await page.getByText('No matches yet').waitFor();
    await putEntries(page, CLASS);
    const control = await open(page);
    await expect(control).toBeEnabled();
    expect(isStored(await storedText(page))).toBe(false);

    const release = await holdDisk(page);
    await (typed ? control.fill(typed) : control.click());
    await page.goto('#/install');
    await release();
    await expect.poll(async () => isStored(await storedText(page))).toBe(true);
    expect(await page.evaluate(() => location.hash)).toBe('#/install');
  });
}
