import { soakUnless } from '../support/soak';
import { skipTo } from './support/clock';
import { answer, key, playToTheEnd, side, turnComes } from './support/play';
import { storedEvents } from './support/stored';
import { expect, test } from './support/test';
import { touchTogether } from './support/touch';

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test('a match is won by touch alone, negative answers included', async ({ page }) => {
    await page.goto('#/tug?level=ghostly&rival=ghost&seed=9066&timer=100&start=1');
    const entered = await playToTheEnd(page, { by: 'touch' });
    expect(Math.min(...entered)).toBeLessThan(0);
    await expect(page.getByTestId('result')).toHaveAttribute('data-winner', '1');
    await expect(page.getByTestId('steps-1')).toHaveAttribute('aria-valuenow', '5');
    await expect(page.getByRole('button', { name: 'Easier sums' })).toHaveCount(0);
    await page.getByRole('button', { name: 'Play again' }).tap();
    await expect(page.getByTestId('steps-1')).toHaveAttribute('aria-valuenow', '0');
  });

  test('a young child gets first sums after a match that was too hard', async ({ page }) => {
    const expectFirstSums = async () => {
      await expect(side(page).getByTestId('question')).toHaveText(/^\d+ [+−] \d+$/);
      await expect(page.getByRole('timer')).toHaveCount(0);
    };
    await page.goto('#/tug?level=blitz&rival=scholar&seed=1&timer=off&start=1');
    await playToTheEnd(page, { by: 'touch', wrong: true });
    await page.getByRole('button', { name: 'Easier sums' }).tap();
    await expectFirstSums();
    // The race keeps a level of its own.
    await page.goto('#/race');
    await expect(page.getByRole('group', { name: 'Tables', exact: true })).toBeVisible();
  });

  test('two people share one keypad, even when a link asks for live play', async ({ page }) => {
    await page.goto('#/tug?rival=friend&play=live&timer=off&start=1');
    await expect(page.getByTestId('notice')).toContainText('you take turns');
    for (const number of [1, 2, 1]) {
      await turnComes(page, number);
      await expect(page.getByRole('button', { name: 'OK' })).toHaveCount(1);
      await answer(page, { side: number, by: 'touch' });
    }
    await expect.poll(() => storedEvents(page, 'answer')).toHaveLength(3);
  });
});

test('a match is won by keyboard alone, and is in the history after a restart', async ({
  page,
  context,
}) => {
  await page.goto('#/');
  const tabTo = async (target) => {
    while (!(await target.evaluate((element) => element === document.activeElement))) {
      await page.keyboard.press('Tab');
    }
  };
  await tabTo(page.getByRole('radio', { name: /Restless Spirit/ }));
  await page.keyboard.press('ArrowLeft');
  await tabTo(page.getByRole('button', { name: /Nightmare Blitz/ }));
  await page.keyboard.press('Enter');
  const { length } = await playToTheEnd(page);
  await expect(page.getByTestId('result')).toHaveAttribute('data-winner', '1');
  await tabTo(page.getByRole('button', { name: 'Home' }));
  await page.keyboard.press('Enter');
  await expect.poll(() => storedEvents(page, 'match-ended')).toHaveLength(1);
  await page.close();

  const restarted = await context.newPage();
  await restarted.goto('#/');
  await expect(restarted.getByRole('radio', { name: /Friendly Ghost/ })).toBeChecked();
  await expect(restarted.getByRole('button', { name: /Blitz/ })).toHaveAttribute(
    'aria-current',
    'true',
  );
  await restarted.getByRole('link', { name: 'History' }).click();
  await expect(restarted.getByTestId('match')).toHaveText([
    new RegExp(`against Friendly Ghost · Nightmare Blitz.*Won ${length} of ${length} right`),
  ]);
});

test('a match is lost by time-outs, and only the child’s answers are recorded', async ({
  page,
}) => {
  await page.goto('#/tug?rival=scholar&timer=1&seed=1&start=1');
  await skipTo(page, '[data-testid="result"]', 90_000);
  await expect(page.getByTestId('result')).toHaveAttribute('data-winner', '2');
  // The child shows that they are there.
  await page.getByTestId('result').click();
  await expect.poll(() => storedEvents(page, 'match-ended')).toHaveLength(1);
  const answers = await storedEvents(page, 'answer');
  expect(answers).toMatchObject(Array(3).fill({ timedOut: true, right: false }));
  await page.goto('#/history');
  await page.getByTestId('match').click();
  await expect(page.getByTestId('match')).toContainText(
    `${answers[0].question} → ${answers[0].solution}`,
  );
});

test('the rope sits 30 px from the centre for each step of lead', async ({ page }) => {
  await page.goto('#/tug?rival=friend&timer=off&start=1');
  const offset = async () => {
    const { x, width } = await page.getByTestId('rope').boundingBox();
    return Math.round(x + width / 2 - 1024 / 2);
  };
  for (const [number, wrong, expected] of [
    [1, false, -30],
    [2, true, -60],
    [1, true, -30],
    [2, false, 30],
  ] as const) {
    await answer(page, { side: number, wrong });
    await expect.poll(offset).toBe(expected);
  }
});

test('the bell is announced three questions ahead, and calls a draw @soak', async ({ page }) => {
  await page.goto('#/tug?rival=friend&level=add10&timer=off&start=1');
  for (let turn = 0; turn < 40; turn++) {
    await turnComes(page, 1 + (turn % 2));
    await expect(page.getByTestId('bell')).toHaveCount(turn < 34 ? 0 : 1);
    if (turn === 34) {
      await expect(page.getByRole('status')).toContainText('midnight bell');
      await expect(page.getByTestId('right-2')).toHaveText('17 right');
    }
    await answer(page, { side: 1 + (turn % 2) });
  }
  expect(await turnComes(page)).toBe(false);
  await expect(page.getByTestId('result')).toHaveAttribute('data-winner', 'draw');
});

test('each side has its own level, and who starts alternates', async ({ page }) => {
  await page.goto('#/tug');
  await page.getByRole('button', { name: 'Play a friend' }).click();
  await page.getByRole('radio', { name: /^Green/ }).check();
  await page.getByRole('radio', { name: 'Times tables' }).check();
  await page.getByRole('button', { name: 'Start' }).click();
  await answer(page);
  await expect(side(page, 1).getByTestId('question')).toHaveText(/^\d+ . \d+ . \d+$/);
  await expect(side(page, 2).getByTestId('question')).toHaveText(/^\d+ × \d+$/);
  await page.getByRole('button', { name: 'Restart' }).click();
  await page.getByRole('button', { name: 'Yes, start again' }).click();
  await expect(side(page, 1).getByTestId('question')).toBeEmpty();
  await expect(side(page, 2)).toHaveAttribute('data-active', 'true');
});

for (const game of ['tug?play=live&', 'race?']) {
  test.describe(`two at once in ${game}`, () => {
    test.use({ hasTouch: true });
    const entries = (page) => page.getByTestId('entry');
    test.beforeEach(async ({ page }) => {
      await page.goto(`#/${game}rival=friend&timer=off&start=1`);
      await turnComes(page, 2);
    });

    test(`overlapping touches all register, side by side and face to face${soakUnless(game.startsWith('tug'))}`, async ({
      page,
    }) => {
      const [left, right] = [side(page, 1), side(page, 2)];
      await touchTogether(page, key(left, '1'), key(right, '2'), key(left, '3'), key(right, '4'));
      await expect(entries(page)).toHaveText(['13', '24']);
      await page.setViewportSize({ width: 768, height: 1024 });
      await expect(right).toHaveCSS('transform', 'matrix(-1, 0, 0, -1, 0, 0)');
      await touchTogether(page, key(right, '5'), key(left, '6'));
      await expect(entries(page)).toHaveText(['136', '245']);
    });

    test(`the top row and the number pad each play a side, and a spike is one side’s alone${soakUnless(game.startsWith('tug'))}`, async ({
      page,
    }) => {
      for (const code of ['Digit7', 'Numpad9', 'Numpad9', 'Numpad8', 'NumpadDecimal', 'Numpad9']) {
        await page.keyboard.press(code);
      }
      await expect(entries(page)).toHaveText(['7', '999']);
      await page.keyboard.press('NumpadEnter');
      await expect(side(page, 2).getByTestId('spike')).toHaveText('DRAG ACTIVE');
      await expect(side(page, 1).getByTestId('spike')).toHaveCount(0);
      await expect(side(page, 1)).toHaveAttribute('data-active', 'true');
    });
  });
}

test('a first match has hints that take no taps, and the next has none', async ({ page }) => {
  await page.goto('#/tug?level=blitz&rival=ghost&seed=1&timer=off&start=1');
  await turnComes(page);
  await expect(page.getByTestId('picture-hint')).toHaveCSS('pointer-events', 'none');
  await page.keyboard.type('1');
  await expect(key(side(page), 'OK').getByTestId('hint')).toBeVisible();
  await page.keyboard.press('Backspace');
  await playToTheEnd(page, { by: 'mouse' });
  await page.getByRole('button', { name: 'Play again' }).click();
  await turnComes(page);
  await page.keyboard.type('1');
  await expect(side(page).getByTestId('entry')).toHaveText('1');
  await expect(page.getByTestId(/hint/)).toHaveCount(0);
});

test('a sum that is open when a live tug ends gets no mark', async ({ page }) => {
  await page.goto('#/tug?rival=friend&play=live&level=blitz&timer=off&start=1');
  await answer(page, { side: 2, by: 'mouse' });
  await turnComes(page, 2);
  for (let left = 3; left > 0; left--) await answer(page);
  await skipTo(page, '[data-testid="result"]');
  await expect(side(page, 2).getByTestId('question')).not.toBeEmpty();
  await expect(side(page, 1).locator('[data-verdict="right"]')).toBeAttached();
  await expect(side(page, 2).locator('[data-verdict]')).toHaveCount(0);
});
