import { addEars, listen } from './support/ears';
import { historyOf } from './support/history';
import { answer, freezeClock, key, nextAnswer, setHidden, side, turnComes } from './support/play';
import { storedEvents } from './support/stored';
import { expect, NEW_DEVICE, test } from './support/test';
import { centreOf } from './support/touch';

test.use({ hasTouch: true });

/** Links whose first question is this one. */
const OPENING = {
  '2 − 9 − 3': 'level=ghostly&seed=9066',
  '9 − 3 + 2': 'level=ghostly&seed=23847',
  '7 × 6': 'level=tables&tables=7&seed=8',
};

async function open(page, question: keyof typeof OPENING, rest = 'timer=off') {
  await page.goto(`#/tug?${OPENING[question]}&${rest}&start=1`);
  const panel = side(page);
  await expect(panel.getByTestId('question')).toHaveText(question);
  const tap = async (...names: string[]) => {
    for (const name of names) await key(panel, name).tap();
  };
  return { panel, tap, entry: panel.getByTestId('entry') };
}

const expectRecorded = (page, answers: object[]) =>
  expect.poll(() => storedEvents(page, 'answer')).toMatchObject(answers);

test('−10 can be entered by touch, and is right', async ({ page }) => {
  const { tap } = await open(page, '2 − 9 − 3');
  await tap('Minus', '1', '0', 'OK');
  await expectRecorded(page, [{ question: '2 − 9 − 3', entry: '−10', right: true }]);
});

test('erasing the last digit clears the sign; nothing but a number is an answer', async ({
  page,
}) => {
  const { panel, tap, entry } = await open(page, '7 × 6');
  await tap('OK', 'Minus', 'OK');
  await page.keyboard.type('e\n');
  await tap('5', 'Erase', '7');
  await expect(entry).toHaveText('7');
  await expect(panel).toHaveAttribute('data-active', 'true');
  expect(await storedEvents(page, 'answer')).toEqual([]);
});

test('a held Enter or a double tap gives one answer, and leaves the next question alone', async ({
  page,
}) => {
  const { panel, entry } = await open(page, '7 × 6', 'timer=off&rival=scholar');
  await page.keyboard.type('42');
  await page.keyboard.down('Enter');
  await expect(panel.getByTestId('question')).not.toHaveText('7 × 6');
  await page.keyboard.type('1');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await page.keyboard.type('1');
  await expect(entry).toHaveText('11');

  const { x, y } = await centreOf(key(panel, 'OK'));
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x, y);
  await expect(entry).toHaveText('');
  await expect(panel).toHaveAttribute('data-active', 'true');
  await expectRecorded(page, [{ entry: '42' }, { entry: '11' }]);
});

test('digits of any script, a French keyboard and the number pad all type', async ({ page }) => {
  const { entry } = await open(page, '7 × 6');
  const browser = await page.context().newCDPSession(page);
  const press = (key: string, code: string, modifiers = 0) =>
    browser.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, modifiers });
  const SHIFT = 8;
  await press('1', 'Digit1', SHIFT);
  await press('5', 'Numpad5');
  await expect(entry).toHaveText('15');
  await press('Backspace', 'Backspace');
  await press('Backspace', 'Backspace');
  await press('٤', 'Digit4');
  await press('٢', 'Digit2');
  await press('Enter', 'NumpadEnter');
  await expectRecorded(page, [{ entry: '42', right: true }]);
});

test('a key types once for a mouse, a focused Enter or Space, or a screen reader', async ({
  page,
}) => {
  const { panel, entry } = await open(page, '7 × 6');
  await key(panel, '1').evaluate((button: HTMLElement) => button.click());
  await key(panel, '2').click();
  await key(panel, '3').press('Enter');
  await key(panel, '4').press('Space');
  await expect(entry).toHaveText('1234');
  await expect(page.locator('input, textarea, [contenteditable]')).toHaveCount(0);
});

test('the working stays until that player’s next answer, and is in the result', async ({
  page,
}) => {
  const { panel, tap } = await open(page, '9 − 3 + 2', 'timer=off&rival=scholar');
  await tap('4', 'OK');
  await expect(panel.getByTestId('question')).not.toHaveText('9 − 3 + 2');
  await expect(panel.getByTestId('correction')).toHaveText('9 − 3 + 2 = 6 + 2 = 8');
  await answer(page);
  await expect(panel.getByTestId('correction')).toHaveCount(0);
  while (await turnComes(page)) await answer(page, { wrong: true });
  await expect(page.getByTestId('result')).toContainText('9 − 3 + 2 = 6 + 2 = 8 (not 4)');
});

test('with the timer off, a question is still open after three minutes', async ({ page }) => {
  const { panel } = await open(page, '7 × 6');
  await page.clock.runFor(180_000);
  await expect(panel).toHaveAttribute('data-active', 'true');
  await expect(panel.getByTestId('question')).toHaveText('7 × 6');
});

test('nobody else can press the rival’s keys', async ({ page }) => {
  await open(page, '7 × 6');
  await freezeClock(page);
  await page.keyboard.type('42\n');
  await page.clock.runFor(500);
  const rival = side(page, 2);
  await expect(rival).toHaveAttribute('data-active', 'true');
  await key(rival, '9').tap({ force: true });
  await key(rival, '9').dispatchEvent('pointerdown', { button: 0 });
  await page.keyboard.type('9');
  await page.clock.runFor(100);
  await expect(rival.getByTestId('entry')).toHaveText('');
  await page.clock.runFor(200);
  await expect(rival.locator('[data-lit="true"]')).toHaveCount(1);
});

test.describe(() => {
  test.use(NEW_DEVICE);

  test('Back in the gap between turns stops everything', async ({ page }) => {
    await addEars(page);
    const { tap } = await open(page, '7 × 6', 'timer=100');
    await tap('4', '2');
    await expect.poll(async () => (await listen(page)).loops).toBe(1);
    await freezeClock(page);
    await page.keyboard.press('Enter');
    await page.clock.runFor(100);
    await page.getByRole('button', { name: 'Back' }).tap();
    await expect(page.getByRole('heading', { name: 'Spooky Math' })).toBeVisible();
    const { started } = await listen(page);
    await page.clock.runFor(120_000);
    await expect.poll(() => listen(page)).toEqual({ started, ringing: 0, loops: 0 });
    await expectRecorded(page, [{ entry: '42' }]);
    await expect(await historyOf(page)).toHaveText([/Left early 1 of 1/]);
  });
});

test('hidden with 4 s left, the match comes back paused with 4 s left', async ({ page }) => {
  const { panel } = await open(page, '7 × 6', 'timer=100');
  await freezeClock(page);
  const countdown = panel.getByRole('timer');
  await page.clock.runFor((Number(await countdown.innerText()) - 6) * 1000);
  while ((await countdown.innerText()) !== '4') await page.clock.runFor(200);
  await setHidden(page, true);
  await page.clock.runFor(60_000);
  await setHidden(page, false);
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await expect(panel).toHaveAttribute('data-active', 'false');
  await expect(page.locator('main')).not.toContainText(/7 (×|times) 6/);
  await page.getByRole('button', { name: 'Resume' }).tap();
  await expect(countdown).toHaveText('4');
  await page.keyboard.type(`${await nextAnswer(panel)}\n`);
  await page.clock.runFor(100);
  await expectRecorded(page, [{ right: true, ms: 10_000, interrupted: true }]);
});

test('Escape pauses and resumes, and questions are spoken in words', async ({ page }) => {
  const { panel, entry } = await open(page, '7 × 6');
  await expect(panel.locator('[aria-live]').first()).toHaveText('7 times 6');
  await page.keyboard.press('Escape');
  await page.keyboard.type('1');
  await expect(page.getByRole('button', { name: 'Resume' })).toBeFocused();
  await page.keyboard.press('Escape');
  await page.keyboard.type('2');
  await expect(entry).toHaveText('2');
  await expect(panel.locator('[aria-live]').last()).toHaveText('2');
});
