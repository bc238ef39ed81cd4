import { exactly, keyOf } from '../support/exact';
import { freezeClock, key, side, turnComes } from './support/play';
import { skipFor } from './support/clock';
import { storedEvents } from './support/stored';
import { expect, test } from './support/test';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

const NAMES = { '/': 'Fraction', '.': 'Point' };

const asked = async (page) => (await side(page).getByTestId('question').textContent()).trim();

async function tapIn(page, entry: string) {
  for (const name of [...[...entry].map((one) => NAMES[one] ?? one), 'OK']) {
    await key(side(page), name).tap();
  }
}

test('a tug of fractions is won by touch, with answers that are not simplified', async ({
  page,
}) => {
  await page.goto('#/tug?level=fraction-unlike&rival=ghost&seed=3&timer=off&start=1');
  await turnComes(page);
  await expect(side(page).getByTestId('question').getByRole('img')).toHaveCount(2);
  await tapIn(page, '3/0');
  await expect(side(page)).toContainText(/bottom/i);
  await expect(side(page)).toHaveAttribute('data-active', 'true');
  while (await side(page).getByTestId('entry').textContent()) await key(side(page), 'Erase').tap();

  const entered: string[] = [];
  while (await turnComes(page)) {
    entered.push(exactly(await asked(page)).join('/'));
    await tapIn(page, entered.at(-1));
    await expect.poll(() => storedEvents(page, 'answer')).toHaveLength(entered.length);
  }
  await expect(page.getByTestId('result')).toHaveAttribute('data-winner', '1');
  expect(entered.some((entry) => entry !== keyOf(entry))).toBe(true);
  expect(await storedEvents(page, 'answer')).toMatchObject(
    entered.map((entry) => ({ topic: 'fraction-unlike', entry, right: true })),
  );
});

test('a race of decimals is flown to the end by touch, past a miss @soak', async ({ page }) => {
  await page.goto('#/race?level=decimal-add&rival=none&seed=3&timer=off&start=1');
  await turnComes(page);
  await freezeClock(page);
  const missed = await asked(page);
  await tapIn(page, '99.9');
  await skipFor(page, 500);
  await expect(side(page).getByTestId('correction')).toContainText(`${missed} = `);

  const entered: string[] = [];
  while (!(await page.getByTestId('result').isVisible())) {
    if ((await side(page).getAttribute('data-active')) === 'true') {
      const [top, bottom] = exactly(await asked(page)).map(Number);
      entered.push((top / bottom).toFixed(2));
      await tapIn(page, entered.at(-1));
    }
    await skipFor(page, 4000);
  }
  await page.clock.resume();
  await expect(page.getByTestId('result')).toHaveAttribute('data-winner', '1');
  expect(await storedEvents(page, 'answer')).toMatchObject([
    { question: missed, entry: '99.9', right: false },
    ...entered.map((entry) => ({ topic: 'decimal-add', entry, right: true })),
  ]);
});
