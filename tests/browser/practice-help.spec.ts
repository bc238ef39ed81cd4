import type { Locator, Page } from '@playwright/test';
import { skipFor } from './support/clock';
import { expectAccessible } from './support/looks';
import { freezeClock, key, nextAnswer, side, turnComes } from './support/play';
import { storedEvents } from './support/stored';
import { expect, test } from './support/test';

test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

const help = (page: Page) => page.getByTestId('help');

async function nextSum(page: Page, after?: string) {
  // Show me closes a tick before its question does.
  if (after) await expect(side(page).getByTestId('question')).not.toHaveText(after);
  await turnComes(page);
  return side(page).getByTestId('question').innerText();
}

function quotientOf(sum: string, off = 0) {
  const [total, divisor] = sum.split('÷').map((part) => Number(part.replace(/\D/g, '')));
  const rest = total % divisor;
  return `${Math.floor(total / divisor) + off}${rest ? `r${rest}` : ''}`;
}

async function tapIn(where: Locator, entry: string) {
  for (const name of [...entry, 'OK']) await key(where, name === 'r' ? 'Remainder' : name).tap();
}

async function tapThrough(page: Page, entry: string) {
  await expect(help(page)).toBeVisible();
  while ((await help(page).getAttribute('data-asking')) !== 'true')
    await help(page).getByRole('button', { name: 'Next' }).tap();
  await tapIn(help(page), entry);
  await help(page).getByRole('button', { name: 'Done' }).tap();
  await expect(help(page)).toBeHidden();
}

test('long division by touch: a miss, Show me, and the same fact later @soak', async ({ page }) => {
  await page.goto('#/practice?level=divide-long&start=1');
  const showMe = side(page).getByRole('button', { name: 'Show me' });
  const missed = await nextSum(page);
  await tapIn(side(page), quotientOf(missed, 1));
  await expect(side(page).getByTestId('correction')).toBeVisible();
  await expect(help(page)).toBeHidden();
  await showMe.tap();
  await expect(help(page)).toHaveAttribute('data-skill', 'divide-long');
  await expect(help(page).getByRole('button', { name: 'Mute' })).toBeVisible();
  await tapThrough(page, quotientOf(missed));

  // Asked for before any answer, it makes that answer a helped one.
  const helped = await nextSum(page, missed);
  await showMe.tap();
  await tapThrough(page, quotientOf(helped));

  let unaided = 0;
  for (let sum = await nextSum(page, helped); sum !== missed; sum = await nextSum(page)) {
    expect(++unaided).toBeLessThan(5);
    await tapIn(side(page), quotientOf(sum));
    await expect.poll(() => storedEvents(page, 'answer')).toHaveLength(1 + unaided);
  }
  // At the second miss it opens by itself.
  await tapIn(side(page), quotientOf(missed, 1));
  await tapThrough(page, quotientOf(missed));

  await expect.poll(() => storedEvents(page, 'answer')).toHaveLength(2 + unaided);
  const misses = (await storedEvents(page, 'answer')).filter(({ right }) => !right);
  expect(misses.map(({ fact }) => fact)).toEqual([misses[0].fact, misses[0].fact]);
  expect(await storedEvents(page, 'answer-helped')).toHaveLength(1);

  await page.getByRole('button', { name: 'Back' }).tap();
  await page.goto('#/history');
  await page.getByTestId('match').locator('summary').tap();
  await expect(page.getByTestId('match').getByRole('listitem')).toHaveCount(1);
  await expect(page.getByTestId('match')).toContainText('1 with Show me');
  await page.goto('#/progress');
  await expect(page.getByTestId('practise-next').getByRole('listitem')).toHaveCount(1);
  await expectAccessible(page);
  await page.getByTestId('practise-next').getByRole('button').tap();
  await help(page).getByRole('button', { name: 'Close' }).tap();
  await page.getByRole('link', { name: 'Practise these' }).tap();
  expect(await nextSum(page)).toBe(missed);
});

test('a Sprint counts a minute against the best, and its misses lead on', async ({ page }) => {
  await page.goto('#/practice?tables=7&sprint=1&start=1');
  await turnComes(page);
  await freezeClock(page);
  await expect(side(page).getByRole('button', { name: 'Show me' })).toBeHidden();
  const result = page.getByTestId('result');
  async function sprint(marks: boolean[]) {
    for (const right of marks) {
      await turnComes(page);
      await tapIn(side(page), String((await nextAnswer(side(page))) + Number(!right)));
      await skipFor(page, 250);
    }
    await skipFor(page, 62_000);
  }
  await sprint([true]);
  await expect(result).toContainText('1 right in a minute. That is your score to beat!');
  await expect.poll(() => storedEvents(page, 'match-ended')).toHaveLength(1);
  await result.getByRole('button', { name: 'Play again' }).tap();
  await expect(page.getByRole('status')).toHaveText('0 right. Your best is 1');
  await sprint([true, false, true]);
  await expect(result).toContainText('A new best!');
  await expect(result.getByRole('button', { name: /^Show me/ })).toHaveCount(1);
  await result.getByRole('link', { name: 'Practise these' }).tap();
  await expect(page.getByRole('status')).toHaveText('Question 1 of 20');
});

test('a new pupil taps their age, and is asked work near it', async ({ page }) => {
  await page.goto('#/practice?level=mine');
  await page.getByRole('button', { name: '4 years old' }).tap();
  await expectAccessible(page);
  await expect.poll(() => storedEvents(page, 'year-given')).toMatchObject([{ year: 0 }]);
  await page.getByRole('button', { name: 'Start', exact: true }).tap();
  await turnComes(page);
  // First numbers are chosen, not typed.
  await expect(key(side(page), 'OK')).toHaveCount(0);
});
