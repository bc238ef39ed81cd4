import type { Page } from '@playwright/test';
import { soakUnless } from '../support/soak';
import { resize } from './support/looks';
import { side, turnComes } from './support/play';
import { putEntries, storedEvents, storeSettings } from './support/stored';
import { expect, test } from './support/test';

const LONG = 'Seven fields hold eight sheep each, and two are sold. '.repeat(4).slice(0, 200);
const CHOICES = ['Fifty-four', 'Fifty-six', 'Fifty-two', 'Sixty'].map((number) =>
  `${number}, if none of them has wandered off through the gate and down the long lane`.slice(
    0,
    75,
  ),
);
/** The least size of a choice's type on each screen, in pixels. */
const SCREENS = [
  { width: 320, height: 568, least: 13 },
  { width: 390, height: 844, least: 13 },
  { width: 844, height: 390, least: 13 },
  { width: 1024, height: 768, least: 16 },
  { width: 1920, height: 1080, least: 20 },
];

async function ask(page: Page, game: string, card: object) {
  await storeSettings(page, { timer: null });
  const sets = [{ name: 'own', savedAt: 1, cards: [card] }];
  await putEntries(page, [['sets', { format: 1, value: sets }]]);
  await page.goto(`#/${game}?set=own&seed=1&start=1`);
  await turnComes(page);
}

test('a sum in a Hebrew question runs left to right, and its words right to left', async ({
  page,
}) => {
  await ask(page, 'practice', { text: 'כמה זה 12 − 5?', answer: 7 });
  const leftToRight = await page.getByTestId('question').evaluate((question) => {
    const texts = document.createTreeWalker(question, NodeFilter.SHOW_TEXT);
    const letters = [];
    for (let text; (text = texts.nextNode());) {
      for (const [at, letter] of [...text.data].entries()) {
        const range = new Range();
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        if (letter.trim()) letters.push({ letter, x: range.getBoundingClientRect().x });
      }
    }
    return letters.sort((a, b) => a.x - b.x).map(({ letter }) => letter);
  });
  expect(leftToRight).toEqual([...'?12−5', ...[...'כמהזה'].reverse()]);
});

for (const game of ['tug', 'drop']) {
  test(`choices of 75 characters can be read in ${game}${soakUnless(game === 'tug')}`, async ({
    page,
  }) => {
    await ask(page, game, { text: 'How many are left?', choices: CHOICES, right: [0] });
    for (const { least, ...size } of SCREENS) {
      await resize(page, size);
      const choices = await side(page)
        .locator('.choice-text')
        .evaluateAll((all) =>
          all.map((text) => ({
            px: parseFloat(getComputedStyle(text).fontSize),
            isWhole: text.scrollHeight <= text.parentElement.clientHeight,
          })),
        );
      expect(choices.map(({ isWhole }) => isWhole)).toEqual([true, true, true, true]);
      expect(choices[0].px, `${size.width} wide`).toBeGreaterThanOrEqual(least);
      await expect(side(page).getByRole('button').last()).toBeInViewport({ ratio: 0.99 });
    }
  });
}

for (const [form, card] of Object.entries({
  typed: { answer: 54 },
  chosen: { choices: CHOICES, right: [0] },
})) {
  test(`a ${form} question of 200 characters is clear of all else in Puck Drop${soakUnless(form === 'typed')}`, async ({
    page,
  }) => {
    await ask(page, 'drop', { text: LONG, ...card });
    for (const { width, height } of SCREENS) {
      await resize(page, { width, height });
      const [portrait, question, keys] = await Promise.all(
        ['.portrait', '.question', '.panel-keys'].map((part) =>
          side(page).locator(part).boundingBox(),
        ),
      );
      expect(question.y, `${width} wide`).toBeGreaterThanOrEqual(portrait.y + portrait.height);
      const isBesideKeys = question.x + question.width <= keys.x;
      expect(isBesideKeys || question.y + question.height <= keys.y, `${width} wide`).toBe(true);
      await expect(side(page).getByTestId('question')).toBeInViewport({ ratio: 1 });
      await expect(side(page).getByRole('button').last()).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test('a missed question in words is in Practise next, and is asked from there', async ({
  page,
}) => {
  await ask(page, 'practice', { text: 'Half of fifty', answer: 25 });
  await page.keyboard.type('20\n');
  await expect.poll(() => storedEvents(page, 'answer')).toHaveLength(1);
  await page.goto('#/progress');
  await expect(page.getByTestId('practise-next')).toContainText('Half of fifty');
  await page.getByRole('link', { name: 'Practise these' }).click();
  await expect(page.getByTestId('question')).toContainText('Half of fifty');
});
