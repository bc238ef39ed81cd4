import { expect, type Locator, type Page } from '@playwright/test';
import { solve } from '../../support/solve';
import type { Host } from './host';

export const side = (page: Page, number = 1) => page.getByTestId(`side-${number}`);

export const key = (panel: Locator, name: string) =>
  panel.getByRole('button', { name, exact: true, includeHidden: true });

export const keyNames = (value: number) =>
  [...String(value)].map((character) => (character === '-' ? 'Minus' : character));

/** Waits for a side's question, and gives its right answer. */
export async function nextAnswer(panel: Locator) {
  await expect(panel).toHaveAttribute('data-active', 'true');
  return solve(await panel.getByTestId('question').innerText());
}

/** Waits until a side takes input or the match is over. Says whether it takes input. */
export async function turnComes(page: Page, number = 1) {
  const found = await page.waitForFunction((id) => {
    if (document.querySelector('[data-testid="result"]')) return 'over';
    return document.querySelector(`[data-testid="${id}"][data-active="true"]`) && 'turn';
  }, `side-${number}`);
  return (await found.jsonValue()) === 'turn';
}

interface How {
  side?: number;
  by?: 'keyboard' | 'touch' | 'mouse';
  wrong?: boolean;
}

/** Answers a side's open question, and gives what it entered. */
export async function answer(page: Page, { side: number = 1, by = 'keyboard', wrong }: How = {}) {
  const panel = side(page, number);
  const value = (await nextAnswer(panel)) + (wrong ? 1 : 0);
  // Watched from before the first key: the gap between two questions can be too short to poll.
  const turn = await panel.evaluateHandle((element) => {
    const seen = { ended: false };
    const watcher = new MutationObserver(() => {
      seen.ended = true;
      watcher.disconnect();
    });
    watcher.observe(element, { attributeFilter: ['data-active'] });
    return { seen, element };
  });
  if (by === 'keyboard') await page.keyboard.type(`${value}\n`);
  else
    for (const name of [...keyNames(value), 'OK'])
      await key(panel, name)[by === 'touch' ? 'tap' : 'click']();
  await page.waitForFunction(({ seen, element }) => seen.ended || !element.isConnected, turn);
  return value;
}

/** Answers until the result shows, and gives everything that it entered. For play in turns. */
export async function playToTheEnd(page: Page, how: How = {}) {
  const entered: number[] = [];
  while (await turnComes(page, how.side)) entered.push(await answer(page, how));
  return entered;
}

/** Visits home until everything is cached, stops the host, and reloads. Needs `INSTALLED`. */
export async function goOffline(page: Page, host: Host) {
  await page.goto('#/');
  await expect(page.getByTestId('offline-ready')).toBeVisible({ timeout: 90_000 });
  await host.stop();
  await page.reload();
  await expect(page.getByTestId('offline-ready')).toBeVisible();
}

/** Call before `goto`. From `freezeClock` on, time passes only by `page.clock.runFor`. */
export const takeClock = (page: Page) => page.clock.install();

export async function freezeClock(page: Page) {
  // A moment that has not passed yet, however busy the machine is. The match sees 250 ms of it.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

/**
 * Answers until the result shows, and counts the answers. For a race or a live tug, which can end
 * in the middle of a question: time stands still from reading one to pressing OK. Needs `takeClock`.
 */
export async function playByTheClock(page: Page) {
  await turnComes(page);
  await freezeClock(page);
  let answers = 0;
  while (!(await page.getByTestId('result').isVisible())) {
    if ((await side(page).getAttribute('data-active')) === 'true') {
      await page.keyboard.type(`${await nextAnswer(side(page))}\n`);
      answers++;
    }
    for (let skip = 0; skip < 6; skip++) await page.clock.fastForward(250);
  }
  await page.clock.resume();
  return answers;
}

export function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}
