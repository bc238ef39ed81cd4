import type { Page } from '@playwright/test';
import { QUESTIONS_A_TURN } from '../../src/games/drop/rules/tuning';
import { ADVENTURE } from '../../src/lessons/classes/work';
import { times } from '../unit/support/events';
import { classOf, ITS_TABLET, TABLES, TABLET_1, think, workToTheEnd } from './support/classes';
import { skipFor, skipTo, takeClockOf } from './support/clock';
import { button, downloadBy, link } from './support/desk';
import { TUG } from './support/lessons';
import { expectAccessible } from './support/looks';
import { answer, playToTheEnd, side, turnComes } from './support/play';
import { putEntries, storedEntries, storedEvents } from './support/stored';
import { expect, test } from './support/test';
import { added, PIN, slot, stored, type Entry } from './support/tour/school';

const PUPILS = stored(['Ada', 'Ben', 'Cy', 'Dev', 'Eli'].map((name, at) => added(`p${at}`, name)));
const tile = (page: Page, name: string) => page.getByTestId('turn-name').filter({ hasText: name });
const names = (page: Page) => page.getByTestId('turn-names');
const classOn = async (page: Page) =>
  (await storedEntries(page)).find(([key]) => key === 'classes')[1].value[0];

async function open(page: Page, entries: Entry[], route = '') {
  await page.goto('#/');
  await page.getByRole('heading', { name: 'Spooky Math' }).waitFor();
  await putEntries(page, [...PUPILS, ...entries]);
  await page.goto(`#/${route}`);
  await page.reload();
}

async function begin(page: Page, name: string) {
  await tile(page, name).press('Enter');
  await page.getByTestId('turn-play').first().press('Enter');
  await turnComes(page);
}

test('a turn outlasts Back and a walk away, goes on by itself, and ends with the next name', async ({
  page,
}) => {
  await open(page, [classOf(5, TABLES), ITS_TABLET, TABLET_1]);
  await expect(page.getByTestId('turn-name')).toHaveText(['Ada', 'Ben', 'Cy']);
  await expectAccessible(page);
  await begin(page, 'Ben');
  await answer(page);
  await page.goBack();
  await expect(tile(page, 'Ben').getByRole('progressbar')).toBeVisible();

  await tile(page, 'Ben').press('Enter');
  await page.getByTestId('turn-play').press('Enter');
  await button(page, 'Resume').press('Enter');
  await answer(page);
  await think(page, 121_000);
  await expect(names(page)).toBeVisible();
  expect(await storedEvents(page, 'match-started')).toHaveLength(1);

  await tile(page, 'Ben').press('Enter');
  await page.getByTestId('turn-play').press('Enter');
  await button(page, 'Resume').press('Enter');
  await playToTheEnd(page);
  await skipFor(page, 6000);
  await skipTo(page, 'body:not(:has([data-testid="result"])) [data-active="true"]');
  await workToTheEnd(page, 20_000);
  await expect(page.getByRole('heading', { name: 'Pass to Cy' })).toBeVisible();
  await expectAccessible(page);
  expect(
    (await storedEvents(page, 'match-ended')).map(({ pupil, asked }) => [pupil, asked]),
  ).toEqual([
    ['p1', 12],
    ['p1', 12],
  ]);
  await page.reload();
  await expect(tile(page, 'Ben')).toHaveAttribute('data-done', 'true');
  await think(page, 86_400_000);
  await expect(tile(page, 'Ben')).toHaveAttribute('data-done', 'false');
});

test('a first turn of the Adventure offers a character, until one is picked', async ({ page }) => {
  await open(page, [classOf(3, ADVENTURE), ITS_TABLET, TABLET_1]);
  await tile(page, 'Ada').press('Enter');
  await page.getByTestId('child-picker').getByRole('button').nth(2).press('Enter');
  await expectAccessible(page);
  await page.getByTestId('turn-play').press('Enter');
  await turnComes(page);
  await expect(page.locator('svg.drawing[data-wearing]').first()).toBeVisible();
  await page.goBack();
  await tile(page, 'Ada').press('Enter');
  await expect(page.getByTestId('turn-play')).toBeVisible();
  await expect(page.getByTestId('child-picker')).toHaveCount(0);
  expect(await storedEvents(page, 'look-chosen')).toMatchObject([{ pupil: 'p0' }]);
});

test('a tug offers Show me only to a pupil with no timer', async ({ page }) => {
  const members = [{ timer: 20 }, {}].map((own, at) => ({
    pupil: `p${at}`,
    group: 'moon',
    tablet: 1,
    own,
  }));
  await open(page, [
    classOf(2, { ...TABLES, game: 'tug' }, Date.now(), { members }),
    ITS_TABLET,
    TABLET_1,
  ]);
  await begin(page, 'Ada');
  await expect(button(page, 'Show me')).toHaveCount(0);
  await page.goBack();
  await begin(page, 'Ben');
  await expect(button(page, 'Show me')).toBeVisible();
});

test('Show me can be used when it opens on the last question before a drop', async ({ page }) => {
  // Every fact of the table has been missed before, so any miss opens it.
  const misses = Array.from({ length: 13 }, (_, other) =>
    times('p0', [2, other], 999, { time: 5 + other }),
  );
  const work = {
    ...TABLES,
    game: 'drop',
    topics: [{ level: 'tables', tables: [2], ops: ['mul'] }],
  };
  await open(page, [classOf(3, work), ITS_TABLET, TABLET_1, ...stored(misses)]);
  await begin(page, 'Ada');
  for (let asked = 1; asked < QUESTIONS_A_TURN; asked++) await answer(page);
  await answer(page, { wrong: true });
  await skipTo(page, '[data-shows="correction"]');
  await page.getByTestId('help').getByRole('button', { name: 'Close' }).click();
  await expect(page.getByTestId('help')).toHaveCount(0);
});

test('one class of two can start a new school year @soak', async ({ page }) => {
  const [[key, { value }]] = [classOf(3, TABLES)] as [string, { value: object[] }][];
  const members = ['p3', 'p4'].map((pupil) => ({ pupil, group: 'moon', tablet: 1 }));
  await open(
    page,
    [slot(key, [...value, { ...value[0], id: 'd', name: 'Oaks', members }])],
    'class',
  );
  await button(page, 'Start a new school year…').click();
  await page.getByRole('group', { name: 'Oaks' }).getByRole('button').press('Enter');
  await expect(page.locator('.class-pupils li')).toHaveText(['Ada', 'Ben', 'Cy']);
});

test('the plan opens its stop on the map, whatever that needs', async ({ page }) => {
  const work = { ...TABLES, topics: [{ level: 'divide-long' }] };
  await open(page, [classOf(1, work), ITS_TABLET, TABLET_1]);
  await begin(page, 'Ada');
  expect(await storedEvents(page, 'earnings-kept')).toMatchObject([
    { pupil: 'p0', opened: ['divide-long'] },
  ]);
});

test('a double tap starts nothing, a name left alone is dropped, and a visitor plays as themselves', async ({
  page,
}) => {
  await open(page, [classOf(5, { ...TABLES, game: 'choice' }), ITS_TABLET, TABLET_1, PIN]);
  await tile(page, 'Ben').dblclick({ delay: 120 });
  await expect(page.getByTestId('turn-play')).toHaveCount(4);
  await expectAccessible(page);
  await think(page, 46_000);
  await button(page, 'Someone else').press('Enter');
  await page.getByRole('searchbox').fill('el');
  await expect(page.getByTestId('turn-name')).toHaveText(['Eli']);
  await begin(page, 'Eli');
  await expect(side(page)).toContainText('Eli');
  await button(page, 'Back').click();
  await expect(page.getByText('Tablet 1', { exact: true })).toBeVisible();
  expect((await storedEvents(page, 'match-started')).map(({ pupil }) => pupil)).toEqual(['p4']);

  await page.goto(`#/lesson?code=${TUG}`);
  await expect(page.getByLabel('Type the teacher’s PIN')).toBeVisible();
});

test('pupils are tapped and dragged between groups, and one group gets other work', async ({
  page,
}) => {
  await open(page, [classOf(4, TABLES)], 'plan');
  const [moons, comets] = ['Moons', 'Comets'].map((name) => page.getByRole('group', { name }));
  await moons.getByRole('button', { name: 'Ada' }).click();
  await page.getByRole('group', { name: 'In no class' }).getByText('Eli').click();
  await comets.getByRole('button', { name: 'Move 2 here' }).click();
  await expect(comets.getByRole('listitem')).toHaveText(['Ada', 'Ben', 'Dev', 'Eli']);
  await comets.getByRole('button', { name: 'Ben' }).dragTo(moons);
  await expect(moons.getByRole('listitem')).toHaveText(['Ben', 'Cy']);

  await page.getByTestId('plan-week').first().getByRole('button').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Moons').press('Space');
  await dialog.getByLabel('A Sprint').press('Space');
  await expectAccessible(page);
  await button(page, 'Save').press('Enter');
  await expect(page.getByTestId('plan-week').first().getByRole('button')).toHaveText([
    /^Moons.*Tables/,
    /^Comets.*Sprint/,
  ]);
  await page.getByRole('combobox', { name: 'Pupil', exact: true }).selectOption('Ada');
  await page.getByTestId('own-settings').getByLabel('Always').press('Space');
  await expect(page.getByText('Ada: read aloud')).toBeVisible();
  await expectAccessible(page);
  expect((await classOn(page)).edits).toMatchObject({ teacher: 1 });
  expect((await classOn(page)).members).toContainEqual(
    expect.objectContaining({ pupil: 'p0', own: { readAloud: true } }),
  );
});

test('a tablet of two classes changes class only with the PIN', async ({ page }) => {
  const [[key, { value }]] = [classOf(3, TABLES)] as [string, { value: object[] }][];
  const members = [{ pupil: 'p4', group: 'moon', tablet: 1 }];
  const both = slot(key, [...value, { ...value[0], id: 'd', name: 'Oaks', members }]);
  await open(page, [both, ITS_TABLET, TABLET_1, PIN]);
  await button(page, 'Someone else').press('Enter');
  await button(page, 'Use this tablet for Oaks').press('Enter');
  await expect(page.getByLabel('Type the teacher’s PIN')).toBeFocused();
  await expect(page.getByRole('heading', { name: '4Ω' })).toBeVisible();
  await page.keyboard.type('2468');
  await expect(page.getByTestId('turn-name')).toHaveText(['Eli']);
  await link(page, 'Teacher').press('Enter');
  await expect(page.getByLabel('Type the teacher’s PIN')).toBeVisible();
});

test(
  'a pupil’s own timer and language go with the class, and hold for that pupil alone',
  { tag: '@soak' },
  async ({ page, browser, host }) => {
    await open(page, [classOf(3, { ...TABLES, game: 'tug' })], 'plan');
    await page.getByRole('combobox', { name: 'Pupil', exact: true }).selectOption('Ben');
    const own = page.getByTestId('own-settings');
    await own.getByLabel(/^20/).press('Space');
    await own.getByLabel('English (US)').press('Space');
    await expect(own).toContainText(/Ben: 20.*English \(US\)/);
    await link(page, 'Send to the tablets').press('Enter');
    const file = await downloadBy(page, 'Save as a file');

    const tablet = await browser.newPage({ baseURL: host.url });
    await takeClockOf(tablet.context());
    await tablet.goto('#/scan');
    await tablet.getByTestId('backup-files').setInputFiles(file);
    for (const [name, lang] of [
      ['Ben', 'en-US'],
      ['Ada', 'en-GB'],
    ]) {
      await begin(tablet, name);
      await expect(tablet.locator('html')).toHaveAttribute('lang', lang);
      await answer(tablet);
      await tablet.goBack();
      await expect(names(tablet)).toBeVisible();
      await expect(tablet.locator('html')).toHaveAttribute('lang', 'en-GB');
    }
    const starts = await storedEvents(tablet, 'match-started');
    expect(Object.fromEntries(starts.map(({ pupil, plan }) => [pupil, plan['timer']]))).toEqual({
      p0: null,
      p1: 20,
    });
    await tablet.close();
  },
);

test(
  'after a turn, neither Back, a double tap nor free play starts under the last child',
  { tag: '@soak' },
  async ({ page }) => {
    await open(page, [classOf(5, { ...TABLES, minutes: 1 }), ITS_TABLET, TABLET_1, PIN]);
    await tile(page, 'Ada').click();
    await think(page, 1000);
    await page.getByTestId('turn-play').dblclick({ delay: 120 });
    await workToTheEnd(page, 20_000);
    await page.goBack();
    await expect(tile(page, 'Ada')).toHaveAttribute('data-done', 'true');
    await page.goForward();
    await expect(names(page)).toBeVisible();

    await begin(page, 'Ben');
    await workToTheEnd(page, 20_000);
    await tile(page, 'Cy').dblclick({ delay: 120 });
    await expect(page.getByTestId('turn-ready')).toContainText('Cy');
    await link(page, 'Not me').press('Enter');

    await link(page, 'Games').press('Enter');
    await page.getByRole('button', { name: /Ghostly Beginner/ }).press('Enter');
    await expect(page.getByTestId('who')).toBeVisible();
    const starts = await storedEvents(page, 'match-started');
    expect(starts.map(({ pupil }) => pupil).sort()).toEqual(['p0', 'p1']);
  },
);
