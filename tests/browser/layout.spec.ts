import { soakUnless } from '../support/soak';
import { expectAccessible, expectToFit, resize, SIZES } from './support/looks';
import { answer, freezeClock, playToTheEnd, side, turnComes } from './support/play';
import { putEntries, storeSettings } from './support/stored';
import { expect, test } from './support/test';

const FOR_TWO = [
  ...SIZES,
  { width: 600, height: 600 },
  { width: 600, height: 960 },
  { width: 1024, height: 600 },
].filter(({ width, height }) => Math.min(width, height) >= 600);

async function expectToFitAll(page, sizes = SIZES) {
  for (const size of sizes) {
    await resize(page, size);
    await expect(() => expectToFit(page)).toPass({ timeout: 15_000 });
  }
}

for (const theme of ['haunted', 'daylight']) {
  test.describe(theme, () => {
    test.beforeEach(({ page }) => storeSettings(page, { theme }));

    test(`home fits every screen, with the Adventure and all five levels in view${soakUnless(theme === 'haunted')}`, async ({
      page,
    }) => {
      const levels = page.getByRole('group', { name: 'Start a Tug of War' }).getByRole('button');
      await expect(levels).toHaveCount(6);
      await resize(page, SIZES[0]);
      await expect(levels).toHaveCount(6);
      await expectAccessible(page);
      await expectToFitAll(page);
      await expectAccessible(page);
    });

    test(`a tug, its pause and its result fit every screen${soakUnless(theme === 'haunted')}`, async ({
      page,
    }) => {
      await page.goto('#/tug?level=demon&rival=scholar&seed=2&timer=3000&start=1');
      await answer(page, { wrong: true });
      await turnComes(page);
      await page.keyboard.type('-888');
      await expect(side(page).getByTestId('correction')).toBeVisible();
      await expectToFitAll(page);
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await page.keyboard.press('Enter');
      await expect(side(page)).toHaveAttribute('data-active', 'false');
      await playToTheEnd(page, { wrong: true });
      await expectToFitAll(page);
      await expectAccessible(page);
    });

    test(`a race of four fits every screen${soakUnless(theme === 'daylight')}`, async ({
      page,
    }) => {
      await page.goto('#/race?level=witch&timer=off');
      await page.getByRole('button', { name: 'Add a rival' }).click();
      await page.getByRole('button', { name: 'Add a rival' }).click();
      await expectAccessible(page);
      await page.getByRole('button', { name: 'Start' }).click();
      await answer(page, { wrong: true });
      await turnComes(page);
      await expectToFitAll(page);
      await expectAccessible(page);
    });

    test(`the other screens are accessible, and never scroll sideways${soakUnless(theme === 'daylight')}`, async ({
      page,
    }) => {
      await resize(page, SIZES[0]);
      for (const [route, title] of Object.entries({
        tug: 'Tug of War',
        history: 'History',
        settings: 'Settings',
        install: 'Install',
      })) {
        await page.goto(`#/${route}`);
        await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
        await page.locator('.card').first().waitFor();
        await expectAccessible(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      }
    });
  });
}

for (const [link, sizes] of [
  ['tug?rival=friend&play=turns', [...SIZES, ...FOR_TWO]],
  ['tug?rival=spirit&play=live', SIZES],
  ['tug?rival=friend&play=live', FOR_TWO],
  ['race?rival=friend', FOR_TWO],
] as const) {
  test(`${link} fits just after a miss${soakUnless(link.includes('spirit'))}`, async ({ page }) => {
    await page.goto(`#/${link}&level=witch&timer=100&start=1`);
    await turnComes(page);
    await freezeClock(page);
    await page.keyboard.type('9999\n');
    await page.clock.runFor(600);
    await expect(side(page).getByTestId('correction')).toBeVisible();
    await expectToFitAll(page, sizes);
  });
}

test('a question of 200 characters leaves every key on screen, and covers nothing @soak', async ({
  page,
}) => {
  const text = 'Seven fields hold eight sheep each, and two are sold. '.repeat(4).slice(0, 200);
  const choices = ['Fifty-four, if none of them has wandered off', '56', '52', 'Nobody can tell'];
  const sets = [
    { name: 'chosen', savedAt: 1, cards: [{ text, choices, right: [0] }] },
    { name: 'typed', savedAt: 1, cards: [{ text, answer: 54 }] },
  ];
  await storeSettings(page, { timer: null });
  await putEntries(page, [['sets', { format: 1, value: sets }]]);
  for (const link of ['tug?set=chosen', 'tug?set=typed', 'race?set=typed']) {
    await page.goto(`#/${link}&seed=1&start=1`);
    await expect(side(page).getByTestId('question')).toHaveText(text);
    await (link.endsWith('typed')
      ? page.keyboard.type('2\n')
      : side(page).getByRole('button', { name: '56', exact: true }).click());
    await expect(side(page).getByTestId('correction')).toHaveText(
      /^Seven fields.*… → (54|Fifty-four.*)$/,
    );
    await turnComes(page);
    await expectKeysInView(page);
  }
});

async function expectKeysInView(page) {
  for (const size of SIZES) {
    await resize(page, size);
    await expect(side(page).getByTestId('question')).toBeInViewport({ ratio: 1 });
    await expect(side(page).getByRole('button').last()).toBeInViewport({ ratio: 0.99 });
    if (Math.min(size.width, size.height) >= 390) await expectToFit(page);
  }
}

test('the widest sum stays on one line @soak', async ({ page }) => {
  const sets = [{ name: 'wide', savedAt: 1, cards: [{ text: '20 × 20 − 20', answer: 380 }] }];
  await storeSettings(page, { timer: null });
  await putEntries(page, [['sets', { format: 1, value: sets }]]);
  for (const game of ['tug', 'race', 'drop', 'practice']) {
    await page.goto(`#/${game}?set=wide&start=1`);
    await turnComes(page);
    await page.keyboard.type('-888');
    for (const size of SIZES) {
      await resize(page, size);
      const lines = await side(page)
        .getByTestId('question')
        .evaluate((sum) => sum.clientHeight / parseFloat(getComputedStyle(sum).lineHeight));
      expect(Math.round(lines), `${game} at ${size.width}×${size.height}`).toBe(1);
    }
  }
});
