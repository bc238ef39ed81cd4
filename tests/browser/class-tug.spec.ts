import { exactly } from '../support/exact';
import { expectAccessible, expectToFit, resize } from './support/looks';
import { expect, test } from './support/test';

const button = (page, name: string) => page.getByRole('button', { name, exact: true });
const scores = (page) => page.locator('[data-testid^="score-"]');

test('two teams play to the end by a clicker’s two keys alone', async ({ page }) => {
  const [forward, back] = ['PageDown', 'PageUp'].map((key) => async (times = 1) => {
    for (let left = times; left > 0; left--) await page.keyboard.press(key);
  });
  await page.goto('#/class-tug?tables=7&seed=3');
  await expect(button(page, 'Start')).toBeVisible();
  await expectAccessible(page);
  await forward();
  const sum = await page.getByTestId('question').textContent();
  const plain = sum.replace('×', '*').replace('÷', ':');
  await expect(page.getByTestId('question')).toHaveAttribute('data-sum', plain);
  await expect(page.locator('.huge-answer')).toHaveText('?');
  await forward();
  await expect(page.locator('.huge-answer')).toHaveText(String(exactly(sum)[0]));

  await back(4);
  await forward();
  await expect(page.getByTestId('help')).toBeVisible();
  await forward(await page.getByTestId('help').locator('[data-reached]').count());
  await expect(button(page, 'Done')).toBeFocused();
  // Both within one frame, as on a slow machine: the dialog has closed and not yet said so.
  await page.evaluate(() => {
    for (const key of ['PageDown', 'PageUp'])
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  });
  await expect(page.getByTestId('help')).toHaveCount(0);
  await expect(scores(page)).toHaveText(['Blue: 0', 'Green: 0']);
  await expect(button(page, 'Both')).toBeFocused();
  await forward();
  for (let pull = 0; pull < 5; pull++) {
    await forward();
    await back(2);
    await forward();
  }
  await expect(page.getByTestId('result')).toHaveText('Green wins!');
  await expect(scores(page)).toHaveText(['Blue: 1', 'Green: 6']);
  await expectAccessible(page);
  await forward();
  await expect(scores(page)).toHaveText(['Blue: 0', 'Green: 0']);
});

test('the class beats a rival by keyboard, through slips, and nothing is recorded', async ({
  page,
}) => {
  await page.goto('#/class-tug?level=add20&rival=ghost&seed=1&start=1');
  await button(page, 'Show the answer').dblclick();
  await expect(button(page, 'We had it')).toBeVisible();
  await expect(scores(page).first()).toHaveText('The class: 0');
  await page.keyboard.press('0');
  await button(page, 'Undo').press('Enter');
  await page.keyboard.press('1');
  await expect(scores(page).first()).toHaveText('The class: 1');

  await page.evaluate(() => (location.hash = '#/class-tug'));
  await button(page, 'Go on with the last game').press('Enter');
  await expect(page.getByRole('status').filter({ hasText: 'Question 2 of 10' })).toBeVisible();
  // A key is dealt with at once, so the result is there or not by the time it is counted.
  for (let left = 9; left > 0; left--) {
    await page.keyboard.press('Enter');
    await page.keyboard.press('1');
    if ((await page.getByTestId('result').count()) > 0) break;
  }
  await expect(page.getByTestId('result')).toHaveText('The class wins!');
  await page.goto('#/report');
  await expect(page.getByRole('main')).toContainText('No answers');
});

test('the question is a seventh of a whiteboard’s height, and all of it fits @soak', async ({
  page,
}) => {
  await page.goto('#/class-tug?tables=12&seed=1&start=1');
  await button(page, 'Show the answer').click();
  for (const [width, height] of [
    [1920, 1080],
    [1024, 768],
    [390, 844],
  ]) {
    await resize(page, { width, height });
    await expectToFit(page);
    const size = await page
      .getByTestId('question')
      .evaluate((sum) => parseFloat(getComputedStyle(sum).fontSize));
    if (width > height) expect(size).toBeGreaterThan(height / 7);
  }
  await expectAccessible(page);
});
