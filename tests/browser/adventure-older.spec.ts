import type { Page } from '@playwright/test';
import { keysFor } from '../../src/answering/entry';
import { DAY_MS } from '../../src/core/days';
import { times } from '../unit/support/events';
import { board } from './drop-hands';
import { skipFor, skipTo } from './support/clock';
import { expectAccessible } from './support/looks';
import { goOffline, nextAnswer, side } from './support/play';
import { playAs, storeClass } from './support/pupils';
import { storedEntries, storedEvents } from './support/stored';
import { expect, INSTALLED, test } from './support/test';

test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

const THINK_MS = 3000;
const RESULT = '[data-testid="result"]';
const QUESTION = '[data-testid="side-1"][data-active="true"]';
const PUCKS = '[data-testid="board"][data-held]:not([data-held="0"])';

const stop = (page: Page, id: string) => page.locator(`[data-testid=stop][data-stop=${id}]`);

/** The first side's, wherever its game keeps it. */
function questionIn(state) {
  if (typeof state !== 'object' || state === null) return undefined;
  if ('answers' in state && 'open' in state) return state.question;
  return Object.values(state).map(questionIn).find(Boolean);
}

/** Any skill may come up, so this child reads the stored match. Before it is stored they have a go. */
async function keysToTap(page: Page) {
  const stored = (await storedEntries(page)).map(([, slot]) => slot?.value?.['state']);
  const question = stored.map(questionIn).find(Boolean);
  if (question?.kind === 'choice') return keysFor(question.right[0] + 1);
  if (question) return [...keysFor(question.answer), 'ok'];
  if ((await side(page).locator('[data-key=ok]').count()) === 0) return ['1'];
  const isPlain = /^\d+ [+−×] \d+$/.test(await side(page).getByTestId('question').innerText());
  return [...keysFor(isPlain ? await nextAnswer(side(page)) : 1), 'ok'];
}

/** Plays any game to its result. The clock stands still while they tap, for a race can end. */
async function playByTouch(page: Page) {
  const help = page.locator('.show-me-head button').first();
  await skipTo(page, `.show-me, ${QUESTION}, ${PUCKS}`);
  if (await help.count()) await help.tap();
  const game = await page
    .locator('main.match')
    .waitFor()
    .then(() => /#\/(\w+)/.exec(page.url())[1]);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  for (;;) {
    const next = await skipTo(page, `${RESULT}, ${QUESTION}, ${PUCKS}`, 150_000);
    if (await page.locator(RESULT).count()) break;
    if (next === 'board') await board(page).tap();
    else {
      await skipFor(page, THINK_MS);
      if (await page.locator(RESULT).count()) break;
      // It opens by itself at a fact's second miss.
      if (await help.count()) await help.tap();
      for (const key of await keysToTap(page))
        await side(page).locator(`[data-key="${key}"]`).tap();
    }
    await skipFor(page, 250);
  }
  await page.clock.resume();
  await expect(page.getByTestId('gains')).toBeVisible();
  return game;
}

test.describe('installed', () => {
  test.use(INSTALLED);

  test(
    'an eight-year-old is placed, earns a star, a friend and a hat, and comes back',
    { tag: '@soak' },
    async ({ page, host }) => {
      test.slow();
      await page.goto('#/');
      await page.locator('.home .button.green.level').tap();
      await page.locator('.children .tile').nth(6).tap();
      await page.getByTestId('confirm').tap();
      await page.locator('.year-tile').nth(4).tap();
      await page.getByTestId('confirm').tap();
      await playByTouch(page);
      expect((await storedEvents(page, 'answer')).filter(({ probe }) => probe)).toHaveLength(15);

      await page.getByTestId('next').tap();
      const gained = new Set<string>();
      while (!gained.has('full-lantern') || !gained.has('star')) {
        if (gained.has('full-lantern')) await page.getByTestId('today').tap();
        await playByTouch(page);
        for (const one of await page.locator('[data-gain]').all())
          gained.add(await one.getAttribute('data-gain'));
        await expectAccessible(page);
        await page.getByTestId('next').tap();
      }
      expect(gained).toContain('friend');
      await expect(stop(page, 'add20')).toBeEnabled();
      await page.getByTestId('to-shop').tap();
      await page.locator('[data-thing=hat-party]').tap();
      await page.getByTestId('buy').tap();
      await expect.poll(() => storedEvents(page, 'thing-bought')).toHaveLength(1);

      await page.clock.fastForward(DAY_MS);
      await goOffline(page, host);
      await expect(page.getByTestId('lantern')).toHaveAttribute('data-full', 'false');
      await page.getByTestId('today').tap();
      // A review of written work is three questions, so its star takes more than one.
      expect(await playByTouch(page)).toBe('practice');
      for (;;) {
        await page.locator('.result-next, .result-leave:visible').last().tap();
        await expect(page.getByTestId('today')).toBeVisible();
        if (await page.locator('[data-testid=stop][data-stars="2"]').count()) break;
        await page.getByTestId('today').tap();
        expect(await playByTouch(page)).toBe('practice');
      }
      await page.getByTestId('to-house').tap();
      await expect(page.getByTestId('friend').first()).toBeVisible();
      await expectAccessible(page);
      for (const [game, figure] of [
        ['tug', '.tug-puller'],
        ['race', '.rider'],
      ]) {
        await page.goto(`#/${game}?level=add10&start=1`);
        await expect(page.locator(`${figure} .drawing`)).toHaveAttribute(
          'data-wearing',
          'hat-party',
        );
      }
    },
  );
});

test(
  'a stop is played as a race and a drop, and a keeper is beaten',
  { tag: '@soak' },
  async ({ page }) => {
    test.slow();
    const now = await page.evaluate(() => Date.now());
    const table = (number: number) =>
      Array.from({ length: 10 }, (_, at) =>
        times('Ada', [number, at + 1], undefined, { time: now - number * DAY_MS + at }),
      );
    await storeClass(page, ['Ada'], [2, 3, 4, 5, 6, 7, 8, 9, 10, 11].flatMap(table));
    await playAs(page, 'Ada');
    await page.goto('#/adventure');
    await page.locator('.children .tile').first().tap();
    await page.getByTestId('confirm').tap();

    for (const game of ['race', 'drop']) {
      await stop(page, 'tables-7').tap();
      expect(await playByTouch(page)).toBe(game);
      await expectAccessible(page);
      await page.getByTestId('next').tap();
    }
    const keeper = page.locator('[data-place=times] [data-testid=keeper]');
    await keeper.tap();
    expect(await playByTouch(page)).toBe('tug');
    await expect(page.getByTestId('result')).toHaveAttribute('data-winner', '1');
    await expectAccessible(page);
    await page.getByTestId('next').tap();
    await expect(keeper.locator('img[src*=trophy]')).toBeVisible();
  },
);
