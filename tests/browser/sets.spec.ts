import type { Page } from '@playwright/test';
import writeWorkbook from 'write-excel-file/node';
import { button, expectToLookRight, fileOf, link } from './support/desk';
import { goOffline, side } from './support/play';
import { storedEntries, storedEvents } from './support/stored';
import { expect, INSTALLED, test } from './support/test';

const answersOn = (page: Page) =>
  page.getByTestId('import-row').evaluateAll((rows) => rows.map((row) => row.dataset.answer));

async function addSet(page: Page, name: string, text: string) {
  await page.getByLabel('Type or paste questions').fill(text);
  await page.getByLabel('Name of the set').fill(name);
  await page.keyboard.press('Enter');
  await expect(page.getByText(`“${name}” is saved`)).toBeVisible();
}

test('the sample files are previewed with their answers and problems', async ({ page }) => {
  await page.goto('#/sets');
  for (const [name, answers, problems] of [
    ['plain.txt', ['56', '9', '14', '-4', '42'], []],
    ['excel-german.csv', ['12', '8', '25', '2.5'], [/^Row 8: .*ambiguous/]],
    ['gimkit.csv', ['48', 'Hexagon'], []],
    ['blooket.csv', ['63', '3/4'], []],
    ['wrong-key.tsv', ['36'], [/^Row 2: 7 × 8 is 56, not 54/]],
  ] as const) {
    await page.getByTestId('import-file').setInputFiles(`tests/fixtures/cases/${name}`);
    await expect.poll(() => answersOn(page)).toEqual(answers);
    await expect(page.getByTestId('import-problem')).toHaveText([...problems]);
  }
  await page.reload();
  await page.getByLabel('Type or paste questions').fill('Which makes twelve?\t3 × 4\t3 + 4');
  await expect.poll(() => answersOn(page)).toEqual(['3 * 4']);
});

test('typed and multiple-choice sets are played in every game, as text @soak', async ({ page }) => {
  await page.goto('#/sets');
  await addSet(page, 'Typed & <i>odd</i>', '<b>Half</b> of 50 = 25');
  await addSet(page, 'Choices', 'Six sides?\t<img src=x>\tPentagon');
  let given = 0;
  for (const game of ['Tug of War', 'Broom Race', 'Puck Drop', 'Practice']) {
    for (const isTyped of [true, false]) {
      await page.goto('#/sets');
      const set = page.getByTestId('set').filter({ hasText: isTyped ? '<i>odd</i>' : 'Choices' });
      await set.getByRole('link', { name: game }).click();
      await button(page, 'Start').click();
      await expect(side(page)).toHaveAttribute('data-active', 'true');
      await expect(side(page).getByTestId('question')).toHaveText(
        isTyped ? '<b>Half</b> of 50' : 'Six sides?',
      );
      if (isTyped) await page.keyboard.type('25\n');
      else await side(page).getByRole('button', { name: '<img src=x>' }).click();
      await expect.poll(() => storedEvents(page, 'answer')).toHaveLength(++given);
    }
  }
  expect(await storedEvents(page, 'answer')).toEqual(
    Array(8).fill(expect.objectContaining({ topic: 'set', right: true })),
  );
});

test('a bad file is refused with its reason, and the sets stay as they were', async ({ page }) => {
  await page.goto('#/sets');
  await addSet(page, 'Kept', '7 x 8');
  const before = await storedEntries(page);
  for (const [file, cause] of [
    [fileOf('photo.csv', await page.screenshot()), /^“photo.csv”: .*a picture/],
    [fileOf('deep.json', '['.repeat(100_000)), /nested more than 16/],
    [fileOf('long.txt', '1 + 1\n'.repeat(5001)), /more than 5,000 rows/],
    [fileOf('big.csv', 'x'.repeat(6e6)), /The limit is 5 MB/],
  ] as const) {
    await page.getByTestId('import-file').setInputFiles(file);
    await expect(page.getByTestId('import-problem')).toHaveText(cause);
  }
  expect(await storedEntries(page)).toEqual(before);

  await button(page, 'Edit').click();
  await expect(page.getByLabel('Type or paste questions')).toHaveValue(/7 × 8;56$/);
  await page.keyboard.press('Control+End');
  await page.keyboard.type('\n2 x 3');
  await page.getByText('2 questions found').waitFor();
  await button(page, 'Save the set').press('Enter');
  await expect(page.getByText('“Kept” is saved')).toBeFocused();
  await expect(page.getByTestId('set')).toHaveText([/^Kept.*2 questions/]);

  await button(page, 'Delete').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByText('There are none yet')).toBeVisible();
});

test.describe('with no server', () => {
  test.use(INSTALLED);

  test('a workbook of 5,000 rows is read, within the security policy @soak', async ({
    page,
    host,
  }) => {
    await goOffline(page, host);
    await link(page, 'Teacher').click();
    await link(page, 'Questions').click();
    const data = Array.from({ length: 5000 }, (_, n) => [`${n} x 2`, 2 * n, -1, -2]);
    const sheets = [
      { sheet: 'Cover', data: [['Doubles']] },
      { sheet: 'Sums', data },
    ];
    const file = fileOf('Doubles.xlsx', await writeWorkbook(sheets).toBuffer());
    await page.getByTestId('import-file').setInputFiles(file);
    await expect(page.getByText('5,000 questions found')).toBeVisible();
    await page.getByText('Save the set').click();
    await expect(page.getByTestId('set')).toContainText(/^Doubles.*5,000 questions/);
  });
});

test('the screen looks right with a preview and a saved set @soak', async ({ page }) => {
  await page.goto('#/sets');
  await addSet(page, 'W'.repeat(40), '7 x 8');
  await expectToLookRight(page, async () => {
    await page.goto('#/sets');
    await page
      .getByLabel('Type or paste questions')
      .fill(`Week 1\n7 x 8;54\n${'W'.repeat(200)};a;b`);
    await page.getByTestId('import-row').waitFor();
  });
});
