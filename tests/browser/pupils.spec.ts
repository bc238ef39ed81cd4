import type { Page } from '@playwright/test';
import { answerEvent } from '../unit/learning/play';
import { TUG } from './support/lessons';
import { answer } from './support/play';
import { edit, playAs, storeClass } from './support/pupils';
import { putEntries, storedEntries } from './support/stored';
import { expect, test } from './support/test';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const playing = (page: Page, name: string) =>
  page.getByRole('link', { name: `${name}: change player` });

test('a pupil is added by keyboard alone, and keeps settings of their own', async ({ page }) => {
  await page.goto('#/pupils');
  await button(page, 'Add a pupil').press('Enter');
  await page.keyboard.type('  Zoë   <b>Lee ');
  for (const key of ['Tab', 'ArrowRight', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('status').first()).toHaveText(
    'Hello, Zoë <b>Lee! You are playing now.',
  );
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab']) await page.keyboard.press(key);
  await expect(button(page, 'Zoë <b>Lee')).toBeFocused();
  await page.keyboard.press('Enter');

  const ghost = page.getByRole('radio', { name: /Friendly Ghost/ });
  await ghost.check();
  await playAs(page, 'Guest');
  await expect(ghost).not.toBeChecked();
  await playAs(page, 'Zoë <b>Lee');
  await expect(ghost).toBeChecked();
});

test('a new pupil starts with the theme and Calm that were chosen before', async ({ page }) => {
  const daylight = page.getByRole('radio', { name: /Daylight/ });
  const calm = page.getByRole('checkbox', { name: /^Calm/ });
  await page.goto('#/settings');
  await daylight.check();
  const chosen = !(await calm.isChecked());
  await calm.setChecked(chosen);
  await page.goto('#/pupils');
  await button(page, 'Add a pupil').click();
  await page.keyboard.type('Zoë\n');
  await expect(page.getByRole('status').first()).toContainText('Hello, Zoë');
  await page.goto('#/settings');
  await page.reload();
  await expect(page.getByText('the settings of Zoë')).toBeVisible();
  await expect(daylight).toBeChecked();
  await expect(calm).toBeChecked({ checked: chosen });
});

test('an empty, long or taken name is refused with its reason', async ({ page }) => {
  await storeClass(page, ['Mary Ann', 'Ben']);
  await edit(page, 'Ben');
  for (const [name, reason] of [
    [' ', 'empty'],
    ['n'.repeat(41), 'limit is 40'],
    ['MARYANN', 'already a “Mary Ann”'],
  ]) {
    await page.getByLabel('Name').fill(name);
    await button(page, 'Save').click();
    await expect(page.locator('.problem')).toContainText(reason);
  }
  await page.getByLabel('Name').fill('Benji');
  await button(page, 'Save').click();
  await expect(button(page, 'Benji')).toBeVisible();
});

test('2,000 pupils can be searched, and one more is refused', async ({ page }) => {
  await storeClass(
    page,
    Array.from({ length: 2000 }, (_, at) => `Child ${at}`),
  );
  await page.goto('#/pupils');
  await page.getByLabel('Find a name').fill('child1999');
  await expect(page.locator('.pupil-tile')).toHaveText(['Guest', 'Child 1999']);
  await button(page, 'Add a pupil').click();
  await page.keyboard.type('One more\n');
  await expect(page.locator('.problem')).toContainText('2,000 pupils');
});

test('a long list of names can be searched wherever one is picked @soak', async ({ page }) => {
  await storeClass(
    page,
    Array.from({ length: 61 }, (_, at) => `Kim ${at}`),
  );
  const search = page.getByRole('searchbox');
  await page.goto('#/class');
  await search.fill('60');
  await search.press('Enter');
  await expect(page.locator('.class-pupils li')).toHaveText(['Kim 60']);

  await page.goto(`#/lesson?code=${TUG}`);
  await expect(page.getByRole('radio')).toHaveCount(62);
  await search.fill('60');
  await expect(page.locator('.lesson-names label')).toHaveText(['Kim 60', 'Guest']);

  await page.goto('#/paper');
  await page.getByLabel('Choose names…').check();
  await search.fill('60');
  await page.getByLabel('Kim 60').check();
  await search.fill('59');
  await expect(page.locator('.paper-names label')).toHaveText(['Kim 0', 'Kim 59', 'Kim 60']);
});

test('merging joins two pupils’ answers, and deleting leaves only nameless markers', async ({
  page,
}) => {
  await storeClass(
    page,
    ['Sam', 'Sammy', 'Ben'],
    ['Sam', 'Sam', 'Sammy', 'Ben'].map((pupil) => answerEvent(pupil, 1000)),
  );
  await playAs(page, 'Sammy');
  await page.getByRole('radio', { name: /Friendly Ghost/ }).check();
  await page.goto('#/tug?timer=off&start=1');
  await answer(page);

  await putEntries(page, [['pin', { format: 1, value: '2468' }]]);
  await edit(page, 'Sammy');
  await page.getByLabel('Type the teacher’s PIN').fill('2468');
  await button(page, 'Merge…').click();
  await page.getByRole('combobox').selectOption('Sam');
  await button(page, 'Merge into Sam').click();
  await expect(page.locator('.pupil-tile')).toHaveText(['Guest', 'Ben', 'Sam']);
  await page.goto('#/progress');
  await expect(page.getByText('4 sums tried')).toBeVisible();

  await edit(page, 'Sam');
  await page.getByLabel('Type the teacher’s PIN').fill('2468');
  await button(page, 'Delete…').click();
  await button(page, 'Delete Sam for good').click();
  await expect(page.locator('.pupil-tile')).toHaveText(['Guest', 'Ben']);
  await page.goto('#/');
  await expect(playing(page, 'Guest')).toBeVisible();
  const entries = await storedEntries(page);
  const kindsOf = (id: string) =>
    entries
      .filter((entry) => JSON.stringify(entry).includes(id))
      .map(([key]) => (Array.isArray(key) ? key[0] : key));
  expect(kindsOf('Sam')).toEqual(['pupil-deleted', 'pupil-deleted', 'pupil-merged']);
  expect(kindsOf('Ben')).toEqual(['answer', 'pupil-added']);
});
