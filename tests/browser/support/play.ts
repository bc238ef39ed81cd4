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
  if (by === 'keyboard') await page.keyboard.type(`${value}\n`);
  else
    for (const name of [...keyNames(value), 'OK'])
      await key(panel, name)[by === 'touch' ? 'tap' : 'click']();
  // Keys reach the rules on the next tick. Checked on every frame, since the gap can be short.
  await page.waitForFunction(
    (id) => !document.querySelector(`[data-testid="${id}"][data-active="true"]`),
    `side-${number}`,
  );
  return value;
}

/** Answers until the result shows, and gives everything that it entered. */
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

export function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}
