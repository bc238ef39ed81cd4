import type { Locator, Page } from '@playwright/test';
import { DAY_MS } from '../../src/core/days';
import { times } from '../unit/support/events';
import { skipFor } from './support/clock';
import { expectAccessible, expectToFit, resize, SIZES } from './support/looks';
import { answer, goOffline, playToTheEnd, side, turnComes } from './support/play';
import { playAs, storeClass } from './support/pupils';
import { storedEvents } from './support/stored';
import { expect, INSTALLED, test } from './support/test';
import { giveVoices, lastSaid } from './support/voices';

test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

const stop = (page: Page, id: string) => page.locator(`[data-testid=stop][data-stop=${id}]`);
const gain = (page: Page, kind: string) => page.locator(`[data-gain=${kind}]`);

/** Leaves pictures, and the numerals on keys, things and cakes. */
function hideWords() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`* { -webkit-text-fill-color: transparent; text-shadow: none !important }
    :is(.key, [data-testid=countable], .amount, svg), :is(.key, [data-testid=countable], svg) * { -webkit-text-fill-color: currentColor }`);
  document.adoptedStyleSheets = [sheet];
}

async function count(where: Locator) {
  const things = await where.getByTestId('countable').count();
  await where.locator('.key', { hasText: new RegExp(`^${things}$`) }).tap();
}

/** Takes a child's time over each question, and counts the things in it. */
async function countToTheEnd(page: Page, thinkMs: number) {
  while (await turnComes(page)) {
    await skipFor(page, thinkMs);
    await count(side(page));
    await expect(side(page)).toHaveAttribute('data-active', 'false');
  }
}

/** A beginner, who picks anything but the count, and then copies the marked answer. */
async function fumbleToTheEnd(page: Page) {
  while (await turnComes(page)) {
    const marked = side(page).locator('.key[data-mark=right]');
    const things = await side(page).getByTestId('countable').count();
    await skipFor(page, 2250);
    await side(page)
      .locator('.key', { hasNotText: new RegExp(`^${things}$`) })
      .first()
      .tap();
    await skipFor(page, 250);
    if (await marked.isVisible()) await marked.tap();
    await skipFor(page, 250);
  }
}

/** Show me opens by itself at a fact's second miss, which is a matter of chance here. */
async function closingHelp(page: Page, play: () => Promise<void>) {
  const close = page.locator('.show-me-head button').first();
  await page.addLocatorHandler(close, () => close.tap());
  await play();
  await page.removeLocatorHandler(close);
}

test.describe('installed', () => {
  test.use(INSTALLED);

  test('a four-year-old who reads nothing earns a star, a friend and a hat, and comes back', async ({
    page,
    host,
  }) => {
    await page.addInitScript(hideWords);
    await page.goto('#/');
    await page.locator('.home .button.green.level').tap();
    await page.locator('.children .tile').nth(2).tap();
    await page.getByTestId('confirm').tap();
    await page.locator('.year-tile').first().tap();
    await page.getByTestId('confirm').tap();
    await closingHelp(page, () => fumbleToTheEnd(page));
    await page.getByTestId('next').tap();

    const help = page.getByTestId('help');
    await expect(help).toHaveAttribute('data-skill', 'count5');
    while ((await help.getAttribute('data-asking')) !== 'true')
      await help.locator('.button.green').tap();
    for (const key of await help.locator('.key').all()) if (await key.isVisible()) await key.tap();
    await help.locator('.button.green').tap();

    // After a miss the rope waits.
    await turnComes(page);
    await skipFor(page, 2250);
    const things = await side(page).getByTestId('countable').count();
    await side(page)
      .locator('.key', { hasNotText: new RegExp(`^${things}$`) })
      .first()
      .tap();
    await expect(side(page)).toHaveAttribute('data-active', 'false');
    await expect(page.getByTestId('rope')).toHaveCSS('--lead', '0');
    await closingHelp(page, () => countToTheEnd(page, 27_000));
    await expect(page.getByTestId('result')).toHaveAttribute('data-winner', '1');
    for (const kind of ['star', 'friend']) await expect(gain(page, kind)).toBeVisible();
    await expectAccessible(page);
    if (!(await gain(page, 'full-lantern').isVisible())) {
      await page.getByRole('button', { name: 'Map' }).tap();
      await stop(page, 'count5').tap();
      await countToTheEnd(page, 3000);
    }
    await expect(gain(page, 'full-lantern')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Map' })).toBeHidden();
    await page.getByTestId('next').tap();
    await expect(stop(page, 'count5')).toHaveAttribute('data-stars', '1');
    // The round has left no trail of maps behind it.
    await page.goBack();
    await expect(page.locator('main.home')).toBeVisible();
    await page.goForward();

    await page.getByTestId('to-shop').tap();
    await page.locator('[data-thing=hat-party]').tap();
    await page.getByTestId('buy').tap();
    await expect.poll(() => storedEvents(page, 'thing-bought')).toHaveLength(1);

    await page.clock.fastForward(DAY_MS);
    await goOffline(page, host);
    await expect(page.getByTestId('lantern')).toHaveAttribute('data-full', 'false');
    await page.getByTestId('today').tap();
    await countToTheEnd(page, 0);
    await page.getByRole('button', { name: 'Map' }).tap();
    await expect(stop(page, 'count5')).toHaveAttribute('data-stars', '2');
    // Home's games ask at their level too.
    await page.goto('#/practice?start=1');
    await turnComes(page);
    const free = async () =>
      (await storedEvents(page, 'match-started')).filter(({ plan }) => !plan['leg']);
    await expect.poll(free).toMatchObject([{ plan: { seats: [{ topic: { level: 'mine' } }] } }]);
    await page.goto('#/adventure');
    await page.getByTestId('to-house').tap();
    await page.getByTestId('friend').tap();
    await expect(page.getByTestId('friend')).toHaveAttribute('data-playing', 'true');

    for (const [game, figure] of [
      ['tug', '.tug-puller'],
      ['race', '.rider'],
    ]) {
      await page.goto(`#/${game}?level=add10&start=1`);
      await expect(page.locator(`${figure} .drawing`)).toHaveAttribute('data-wearing', 'hat-party');
    }
  });
});

test('answers from before the Adventure have their stars, and the map works by keyboard @soak', async ({
  page,
}) => {
  const now = await page.evaluate(() => Date.now());
  const table = (number: number, daysAgo: number, length = 10) =>
    Array.from({ length }, (_, at) =>
      times('Ada', [number, at + 1], undefined, { time: now - daysAgo * DAY_MS + at }),
    );
  await storeClass(
    page,
    ['Ada'],
    [...table(7, 9), ...table(7, 5), ...table(7, 2), ...table(9, 3), ...table(8, 3, 4)],
  );
  await playAs(page, 'Ada');
  await page.goto('#/adventure');
  for (const [id, stars] of Object.entries({ 'tables-7': '3', 'tables-9': '1', 'tables-8': '0' }))
    await expect(stop(page, id)).toHaveAttribute('data-stars', stars);
  await expect(stop(page, 'divide-long')).toBeDisabled();
  for (const control of [page.locator('.children .tile').first(), page.getByTestId('confirm')])
    await control.press('Enter');
  await expect(page.getByTestId('today')).toBeVisible();
  await expectAccessible(page);

  await stop(page, 'tables-7').focus();
  await page.keyboard.press('Shift+Tab');
  await expect(stop(page, 'tables-9')).toBeFocused();
  await stop(page, 'tables-7').press('Enter');
  await answer(page);

  // Show me is on offer, and its answer is a helped one.
  await turnComes(page);
  const [a, b] = (await side(page).getByTestId('question').innerText()).split('×').map(Number);
  await side(page).getByRole('button', { name: 'Show me' }).tap();
  const help = page.getByTestId('help');
  while ((await help.getAttribute('data-asking')) !== 'true')
    await help.getByRole('button', { name: 'Next' }).tap();
  await page.keyboard.type(`${a * b}\n`);
  await help.getByRole('button', { name: 'Done' }).tap();
  await expect
    .poll(() => storedEvents(page, 'answer-helped'))
    .toMatchObject([{ right: true, game: 'tug' }]);
  await playToTheEnd(page);
  await expect(page.getByTestId('gains')).toBeVisible();
  await page.goBack();
  await expect(page.getByTestId('today')).toBeVisible();
  await page.goForward();
  await expect(page).toHaveURL(/#\/adventure$/);

  await page.goto('#/');
  await expect(page.getByTestId('own-home')).toBeVisible();
  await expectAccessible(page);
  for (const size of SIZES) {
    await resize(page, size);
    await expectToFit(page);
  }
  await page.getByRole('button', { name: 'Levels' }).tap();
  await expect(page.getByRole('button', { name: /Witch Master/ })).toBeVisible();
  expect(await page.locator('.home :is(a, button, input)').count()).toBeLessThanOrEqual(21);
  for (const room of ['shop', 'house']) {
    await page.goto(`#/adventure?in=${room}`);
    await page.locator('.card').first().waitFor();
    await expectAccessible(page);
  }
});

async function beginAsAFourYearOld(page: Page) {
  await page.goto('#/adventure');
  for (const tiles of ['.children .tile', '.year-tile']) {
    await page.locator(tiles).first().press('Enter');
    await page.getByTestId('confirm').press('Enter');
  }
}

test('a match can be left again by a child who never got as far as the map', async ({ page }) => {
  await beginAsAFourYearOld(page);
  await turnComes(page);
  await count(side(page));
  await expect.poll(() => storedEvents(page, 'answer')).toHaveLength(1);
  const leave = page.getByRole('button', { name: 'Back' });
  const goOn = page.getByRole('link', { name: 'Go on with your match' });
  await page.goto('#/');
  await goOn.press('Enter');
  await leave.evaluate((button: HTMLElement) => {
    button.click();
    location.hash = '/';
  });
  await goOn.press('Enter');
  await leave.press('Enter');
  await expect(page.getByTestId('today')).toBeVisible();
});

test('a beginner is told aloud of a friend who was earned in free play @soak', async ({ page }) => {
  await page.addInitScript(giveVoices);
  // With some seeds Just for me asks what `count` cannot answer.
  await page.addInitScript('crypto.getRandomValues = (words) => words.fill(1)');
  await beginAsAFourYearOld(page);
  await closingHelp(page, () => fumbleToTheEnd(page));
  const friend = gain(page, 'friend');
  for (let match = 0; match < 3 && !(await friend.isVisible()); match++) {
    await page.goto('#/');
    await page.goto('#/tug?level=mine&rival=ghost&start=1');
    await closingHelp(page, () => countToTheEnd(page, 3000));
    await page.getByTestId('gains').waitFor();
  }
  await expect.poll(() => lastSaid(page)).toContain(await friend.locator('b').innerText());
});
