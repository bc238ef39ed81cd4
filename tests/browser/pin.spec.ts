import type { Page } from '@playwright/test';
import { randomStream } from '../../src/core/random';
import { soaking } from '../support/soak';
import { classOf, ITS_TABLET, TABLES, TABLET_1 } from './support/classes';
import { skipFor } from './support/clock';
import { button, link } from './support/desk';
import { PAIRS, RACE, TUG } from './support/lessons';
import { storeClass } from './support/pupils';
import { putEntries, storedEntries, storedEvents } from './support/stored';
import { tapAtRandom } from './support/taps';
import { expect, test } from './support/test';
import { CLASS, PIN, PLAYING, RECORD, SETS, type Entry } from './support/tour/school';

const gate = (page: Page) => page.getByLabel('Type the teacher’s PIN');
const slotOf = async (page: Page, name: string) =>
  (await storedEntries(page)).find(([key]) => key === name)?.[1].value;

test('renaming is behind the PIN, which opens one pupil and not the desk', async ({ page }) => {
  await storeClass(page, ['Ada', 'Ben']);
  await putEntries(page, [PIN]);
  await page.goto('#/pupils');
  async function edit(name: string) {
    await button(page, 'Edit').press('Enter');
    await button(page, name).press('Enter');
    await expect(gate(page)).toBeFocused();
    await expect(page.getByLabel('Name')).toHaveCount(0);
  }
  await edit('Ada');
  await gate(page).fill('2468');
  await page.getByLabel('Name').fill('Adah');
  await page.keyboard.press('Enter');
  await edit('Ben');
  await button(page, 'Cancel').click();
  await edit('Adah');
  await gate(page).fill('2468');
  await page.getByLabel('Name').waitFor();
  await page.goto('#/report');
  await expect(gate(page)).toBeVisible();
});

test('a code shown large locks the desk, and no other code ends a lesson', async ({ page }) => {
  await storeClass(page, ['Ada']);
  await putEntries(page, [PIN]);
  await page.goto('#/lesson?make');
  await gate(page).fill('2468');
  await link(page, 'Show it large').click();
  await expect(page.getByText('camera opens Safari')).toBeVisible();
  await link(page, 'Back').click();
  await gate(page).fill('2468');
  await page.goto('#/history?make&show');
  await page.getByText('No matches yet').waitFor();
  await page.goto('#/report');
  await expect(gate(page)).toBeVisible();

  const lesson = async () => (await slotOf(page, 'lesson'))?.['code'];
  for (let joins = 0; joins < 2; joins++) {
    await page.goto(`#/lesson?code=${TUG}`);
    await expect(page.getByRole('heading', { name: 'Who are you?' })).toBeVisible();
  }
  for (const route of [`lesson?code=${RACE}`, `race?code=${RACE}&start=1`]) {
    await page.goto(`#/${route}`);
    await expect(gate(page)).toBeVisible();
    await button(page, 'Cancel').click();
    await expect(page.getByTestId('lesson-summary')).toContainText('Tug of War');
  }
  await button(page, 'Type another code').click();
  await page.getByLabel('Type the code').fill(RACE);
  await expect(gate(page)).toBeVisible();
  expect(await lesson()).toBe(TUG);
  await gate(page).fill('2468');
  await expect.poll(lesson).toBe(RACE);
  await button(page, 'End the lesson').click();
  await expect(gate(page)).toBeVisible();
  expect(await lesson()).toBe(RACE);
});

const BURST = 10;
const BURSTS_A_ROUND = 5;
const TAPS = soaking ? 5000 : 400;
/** Where a child may find the tablet. */
const STARTS = [
  '',
  'pupils',
  'lesson',
  'settings',
  `lesson?show=${RACE}`,
  'tug',
  `lesson?code=${RACE}`,
  'history',
  'pupils',
  `race?code=${RACE}`,
  'progress',
  'install',
];

/** Notes each screen, and anything of the teacher's that is ever on one. */
function watchScreens() {
  let last = '';
  new MutationObserver(() => {
    const isOpen = document.querySelector(
      '.desk-nav, [data-testid="report-summary"], .pupil-removal',
    );
    const screen = `${location.hash.split('?')[0]}${isOpen ? ' unlocked' : ''}`;
    if (screen !== last) window['noteScreen']((last = screen));
  }).observe(document, { subtree: true, childList: true });
}

async function changesNothing(page: Page, starts: readonly string[], count: number) {
  test.setTimeout(Math.max(60_000, count * 300));
  const guarded = () =>
    Promise.all(
      ['pin', 'lesson', 'sets', 'classes', 'tablet-class', 'tablet-numbers'].map((name) =>
        slotOf(page, name),
      ),
    );
  const events = async () => (await storedEntries(page)).flatMap(([, value]) => value.events ?? []);
  const [slotsBefore, eventsBefore] = [await guarded(), await events()];

  let taps = 0;
  for (let round = 0; taps < count; round++) {
    const random = randomStream('pin', round);
    await page.goto(`#/${starts[round % starts.length]}`);
    for (let burst = 0; burst < BURSTS_A_ROUND; burst++) {
      // Show me fills the screen from a `main` that has no height.
      await page.locator('main :visible').first().waitFor();
      const dice = Array.from({ length: BURST }, () => [random(), random(), random()]);
      taps += await page.evaluate(tapAtRandom, dice);
      await skipFor(page, 500);
      // A child soon gives up on the PIN's screen.
      if (await page.locator('.pin-gate').count()) await page.goBack();
    }
  }

  expect(await guarded()).toEqual(slotsBefore);
  expect(await events()).toEqual(expect.arrayContaining(eventsBefore));
  // A child may add a name, and nothing else about the class.
  const kinds = (await events()).map(({ kind }) => String(kind));
  expect([...new Set(kinds.filter((kind) => kind.startsWith('pupil-')))]).toEqual(['pupil-added']);
}

async function openWatched(page: Page, entries: Entry[]) {
  // Kept outside the page, where no reload can empty it.
  const screens = new Set<string>();
  await page.exposeFunction('noteScreen', (screen: string) => void screens.add(screen));
  await page.addInitScript(watchScreens);
  await storeClass(page, []);
  await putEntries(page, [...CLASS, ...RECORD, PLAYING, SETS, PIN, ...entries]);
  await page.reload();
  return screens;
}

const unlocked = (screens: Set<string>) => [...screens].filter((one) => one.endsWith('unlocked'));

test(`${TAPS} random taps from a child’s screen change nothing of the teacher’s`, async ({
  page,
}) => {
  const screens = await openWatched(page, []);
  await page.goto(`#/lesson?code=${PAIRS}`);
  await expect.poll(() => slotOf(page, 'lesson')).toBeDefined();
  await changesNothing(page, STARTS, TAPS);
  expect(unlocked(screens)).toEqual([]);
  expect([...screens]).toEqual(expect.arrayContaining(['#/pupils', '#/lesson', '#/tug']));
});

test(
  'nor do they on a class’s tablet, whose results all stay in its code',
  { tag: '@soak' },
  async ({ page }) => {
    const screens = await openWatched(page, [classOf(8, TABLES), ITS_TABLET, TABLET_1]);
    // Random taps seldom find their way into a turn's match.
    await page.goto('#/turn?pupil=p1');
    await page.getByTestId('turn-play').press('Enter');
    await page.getByTestId('question').waitFor();
    const starts = [
      '',
      'send',
      'practice?start=1',
      'turn?pupil=p1',
      'home',
      'send',
      `lesson?code=${RACE}`,
      'plan',
    ];
    await changesNothing(page, starts, 1000);
    expect(unlocked(screens)).toEqual([]);
    expect([...screens]).toEqual(expect.arrayContaining(['#/send', '#/turn', '#/practice']));
    await page.goto('#/settings');
    await page.goto('#/send');
    const { length } = await storedEvents(page, 'answer');
    await expect(page.getByTestId('sending')).toHaveAttribute('data-answers', `${length}`);
  },
);
