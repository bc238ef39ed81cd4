import { nextAnswer, side } from './support/play';
import { storedEntries } from './support/stored';
import { expect, test } from './support/test';

test('a link sets the match, and a seed gives the same questions every time', async ({ page }) => {
  const firstQuestion = async () => {
    await page.goto('#/tug?level=tables&tables=7&ops=div&rival=ghost&timer=off&seed=9&start=1');
    await nextAnswer(side(page));
    return side(page).getByTestId('question').innerText();
  };
  const question = await firstQuestion();
  expect(question).toMatch(/ ÷ 7$/);
  await expect(side(page, 2)).toContainText('Friendly Ghost');
  await expect(page.getByRole('timer')).toHaveCount(0);
  await page.keyboard.type('999\n');
  await expect(side(page).getByTestId('correction')).toBeVisible();
  await page.goto('#/');
  expect(await firstQuestion()).toBe(question);
});

test('a bad link names its fault, as text, over the set-up screen', async ({ page }) => {
  await page.goto('#/tug?level=<b>easy</b>&set=Week+9&code=AAAA&rival=ghost&start=1');
  await expect(page.getByRole('alert').filter({ hasText: /./ })).toContainText([
    'level “<b>easy</b>” makes no sense',
    'code “AAAA”',
    'no question set called “Week 9”',
  ]);
  await expect(page.getByLabel('Player 2')).toHaveValue('ghost');
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(side(page)).toHaveAttribute('data-active', 'true');
});

test('an unknown screen says so, and shows home', async ({ page }) => {
  await page.goto('#/dungeon');
  await expect(page.getByTestId('notice')).toContainText('no screen called “dungeon”');
  await expect(page.getByRole('heading', { name: 'Spooky Math' })).toBeVisible();
});

test('every link on home leads somewhere, and the browser’s Back returns', async ({ page }) => {
  await page.goto('#/');
  const title = page.getByRole('heading', { level: 1 });
  await expect(title).toHaveText('Spooky Math');
  for (const link of await page.getByRole('link').all()) {
    await link.click();
    await expect(title).not.toHaveText(/Spooky Math|went wrong/);
    await page.goBack();
    await expect(title).toHaveText('Spooky Math');
  }
});

test('settings are remembered, and Calm follows the system until it is changed', async ({
  page,
}) => {
  await page.goto('#/settings');
  await expect(page.getByLabel('Calm')).toBeChecked();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(page.getByLabel('Calm')).not.toBeChecked();
  await page.getByLabel('Calm').check();
  await page.getByLabel('30 s').check();
  await page.getByRole('button', { name: 'Mute' }).click();
  await expect
    .poll(async () => JSON.stringify(await storedEntries(page)))
    .toContain('"muted":true');
  await page.reload();
  await expect(page.getByLabel('Calm')).toBeChecked();
  await expect(page.getByLabel('30 s')).toBeChecked();
  await expect(page.getByRole('button', { name: 'Mute' })).toHaveAttribute('aria-pressed', 'true');
});

test('home needs only its page: no font or other file blocks it', async ({ page, host }) => {
  host.intercept = (path) => path !== '/';
  await page.goto('#/', { waitUntil: 'commit' });
  await page.getByRole('radio', { name: /Friendly Ghost/ }).check();
  await page.getByRole('button', { name: /Witch Master/ }).click();
  await expect(page).toHaveURL(/level=witch&rival=ghost/);
  await page.close();
});
