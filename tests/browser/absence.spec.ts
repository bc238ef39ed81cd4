import type { Page } from '@playwright/test';
import { soakUnless } from '../support/soak';
import { skipFor, skipTo } from './support/clock';
import { button } from './support/desk';
import { historyOf } from './support/history';
import { answer, turnComes } from './support/play';
import { storedEvents } from './support/stored';
import { expect, test } from './support/test';

const STOPPED = '.overlay, .problem';
const MINUTE = 60_000;

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const held = (window['wakeLocks'] = new Set());
    const request = async () => {
      const lock = { release: async () => held.delete(lock) };
      held.add(lock);
      return lock;
    };
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  }),
);

const wakeLocks = (page: Page) => expect.poll(() => page.evaluate(() => window['wakeLocks'].size));
const scores = (page: Page) =>
  page
    .locator('[data-testid^="steps-"], [role="progressbar"], [data-testid="board"]')
    .evaluateAll((all) => all.map((one) => one.ariaValueNow ?? one.dataset.held));

/** Play stops within the first minutes, and nothing is left to step through in the rest. */
async function leaveAlone(page: Page) {
  await skipTo(page, STOPPED, 6 * MINUTE);
  await page.clock.fastForward(10 * MINUTE);
}

for (const match of [
  'tug?rival=scholar',
  'tug?rival=scholar&play=live&timer=off',
  'tug?rival=friend&timer=off',
  'race?rival=scholar',
  'drop?rival=scholar',
  'practice?timer=10',
  'check?timer=off',
]) {
  test(`left alone, ${match} records nothing and lets the screen sleep${soakUnless(match === 'tug?rival=scholar')}`, async ({
    page,
  }) => {
    await page.goto(`#/${match}&level=add10&seed=1&start=1`);
    await answer(page);
    await wakeLocks(page).toBe(1);
    await turnComes(page, match.includes('friend') ? 2 : 1);
    const before = await scores(page);
    await leaveAlone(page);
    if (match.startsWith('check')) await expect(page.locator('.problem')).toContainText('no score');
    else {
      await expect(page.getByRole('dialog', { name: 'Still there?' })).toBeVisible();
      // Live, the rival may have answered between the question and the look at the score.
      if (!match.includes('live')) expect(await scores(page)).toEqual(before);
    }
    await wakeLocks(page).toBe(0);
    await page.mouse.click(5, 400);
    // A pause stores the match again, and must not bring the time-outs with it.
    if (!match.startsWith('check')) {
      for (const name of ['Resume', 'Pause']) await button(page, name).click();
    }
    const lines = await historyOf(page);
    await expect(lines).toHaveText([/Left early\s*(1 of 1 right)?$/]);
    expect(await storedEvents(page, 'answer')).toMatchObject([{ right: true }]);
  });
}

test('pucks that fall by themselves score nothing @soak', async ({ page }) => {
  await page.goto('#/drop?questions=off&rival=none&rounds=1&seed=1&start=1');
  await leaveAlone(page);
  await expect(page.getByRole('dialog', { name: 'Still there?' })).toBeVisible();
  await expect(page.getByTestId('board')).toHaveAttribute('data-held', '4');
  await expect(await historyOf(page)).toHaveCount(0);
});

test('a match that ends by itself, on one time-out, waits for its player @soak', async ({
  page,
}) => {
  await page.goto('#/drop?questions=off&rival=none&rounds=1&seed=1&start=1');
  const board = page.getByTestId('board');
  for (const held of [4, 3, 2]) {
    await skipTo(page, `[data-held="${held}"][data-falling="0"]`);
    await page.keyboard.press('Enter');
  }
  await skipTo(page, '[data-testid="result"]', MINUTE);
  await page.clock.fastForward(10 * MINUTE);
  await expect(page.getByRole('dialog', { name: 'Still there?' })).toBeVisible();
  await expect(board).toHaveAttribute('data-held', '1');
  expect(await storedEvents(page, 'match-ended')).toEqual([]);
});

test('a slow child is not taken for absent, and one who comes back at once counts', async ({
  page,
}) => {
  await page.goto('#/race?rival=none&timer=5&start=1');
  for (let left = 4; left > 0; left--) {
    await turnComes(page);
    await page.keyboard.type('1');
    await skipTo(page, '[data-testid="spike"]');
  }
  await expect.poll(() => storedEvents(page, 'answer')).toHaveLength(4);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await skipTo(page, STOPPED);
  await skipFor(page, 5000);
  await button(page, 'Resume').click();
  await expect.poll(() => storedEvents(page, 'answer')).toHaveLength(7);
});
