// The shared helpers take short cuts. These tests keep them honest.
import { skipFor, skipTo } from './support/clock';
import { expectAccessible, resize, SIZES } from './support/looks';
import { freezeClock } from './support/play';
import { leaveApp } from './support/stored';
import { expect, test } from './support/test';

test('axe finds faults that appear after its first look at a page', async ({ page }) => {
  await page.setContent('<html lang="en"><title>Boo</title><main><h1>Boo</h1></main>');
  await expectAccessible(page);
  await page.locator('main').evaluate((main) => {
    main.insertAdjacentHTML('beforeend', '<button></button><p style="color: #eee">Faint</p>');
  });
  await expect(expectAccessible(page)).rejects.toThrow(/button-name[^]*color-contrast/);
});

test('a resize is seen by the page, even with the clock frozen', async ({ page }) => {
  await freezeClock(page);
  await page.evaluate(() => {
    const { body } = document;
    new ResizeObserver(() => (body.title = String(innerWidth))).observe(body);
  });
  await resize(page, SIZES[0]);
  expect(await page.evaluate(() => document.body.title)).toBe('320');
});

test('skipping stops on time, and the next page to load knows of it', async ({ page }) => {
  await page.setContent('<p data-testid="board"></p>');
  await freezeClock(page);
  const now = () => page.evaluate(() => Date.now());
  const before = await now();
  await page.evaluate(() => setTimeout(() => (document.body.id = 'later'), 1900));
  await skipTo(page, '#later');
  await skipFor(page, 500);
  expect(await now()).toBe(before + 2500);
  await leaveApp(page);
  expect(await now()).toBe(before + 2500);
});
