import type { Page } from '@playwright/test';
import { button, fileOf, link } from './support/desk';
import { expectAccessible } from './support/looks';
import { key, side } from './support/play';
import { storedEvents } from './support/stored';
import { expect, test } from './support/test';

/** Swedish headings, with the pupils' usual mistake before the answer. */
const UNSEEN = fileOf('Bråk.csv', 'Uppgift;Vanligt fel;Svar\nHälften av 1;2;1/2\n');

const answersOn = (page: Page) =>
  page.getByTestId('import-row').evaluateAll((rows) => rows.map((row) => row.dataset.answer));

async function openUnseen(page: Page) {
  await page.goto('#/sets');
  await page.getByTestId('import-file').setInputFiles(UNSEEN);
  await expect(page.getByTestId('import-problem')).toContainText('unknown here');
  expect(await answersOn(page)).toEqual(['2']);
}

async function expectRightAnswer(page: Page) {
  await expect
    .poll(() => storedEvents(page, 'answer'))
    .toMatchObject([{ topic: 'set', question: 'Hälften av 1', entry: '1/2', right: true }]);
}

test('typed lists wait for a teacher who looks elsewhere, until they are saved', async ({
  page,
}) => {
  const [questions, names] = ['questions', 'names'].map((what) =>
    page.getByLabel(`Type or paste ${what}`),
  );
  await page.goto('#/sets');
  await questions.fill('7 x 8\n6 x 9');
  await link(page, 'Class').click();
  await names.fill('Ada\nBen');
  await page.goBack();
  await expect(questions).toHaveValue('7 x 8\n6 x 9');
  expect(await answersOn(page)).toEqual(['56', '54']);
  await page.goForward();
  await button(page, 'Add 2 pupils').click();
  await button(page, 'Ada').waitFor();
  await page.goBack();
  await questions.waitFor();
  await page.goForward();
  await expect(names).toHaveValue('');
});

test('a list that waits keeps its name, its corrections and the set that it edits', async ({
  page,
}) => {
  const [questions, name] = ['Type or paste questions', 'Name of the set'].map((label) =>
    page.getByLabel(label),
  );
  async function lookElsewhere() {
    await link(page, 'Class').click();
    await page.getByLabel('Type or paste names').waitFor();
    await page.goBack();
  }
  await page.goto('#/sets');
  await questions.fill(String(UNSEEN.buffer));
  await page.getByLabel('Column C').selectOption({ label: 'Right answer' });
  await name.fill('Halves');
  await lookElsewhere();
  await expect(name).toHaveValue('Halves');
  expect(await answersOn(page)).toEqual(['1/2']);

  await button(page, 'Save the set').click();
  await button(page, 'Edit').click();
  await questions.fill(`${await questions.inputValue()}\n`);
  await name.fill('Fractions');
  await lookElsewhere();
  await button(page, 'Save the set').click();
  await expect(page.getByTestId('set')).toHaveText([/^Fractions/]);
  await lookElsewhere();
  await questions.fill('7 x 8');
  await expect(name).toHaveValue('');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  test('unknown headings are put right in two taps, saved and played', async ({ page }) => {
    await openUnseen(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(page);
    // One tap opens the list, and one picks.
    await page.getByLabel('Column C').selectOption('Right answer');
    expect(await answersOn(page)).toEqual(['1/2']);
    await expect(page.getByTestId('import-problem')).toHaveCount(0);
    await expect(page.getByText('2 rows: 1 used, 1 heading, 0 left out.')).toBeVisible();
    await button(page, 'Save the set').tap();
    await page.getByTestId('set').getByRole('link', { name: 'Practice' }).tap();
    await button(page, 'Start').tap();
    await expect(side(page)).toHaveAttribute('data-active', 'true');
    for (const name of ['1', 'Fraction', '2', 'OK']) await key(side(page), name).tap();
    await expectRightAnswer(page);
  });

  test('a wide export opens at its column of names', async ({ page }) => {
    await page.goto('#/class');
    const roster = 'id,email,dob,gender,First name,Surname\n1,a@school.example,2017,F,Ada,Li';
    await page.getByTestId('class-file').setInputFiles(fileOf('a.csv', roster));
    await expect(page.getByTestId('import-row')).toHaveText(['Ada']);
    const { x, width } = await page.getByLabel('Column E').boundingBox();
    expect([x > 0, x + width < 320]).toEqual([true, true]);
  });

  test('a roster’s unknown heading is one tap, and a second Sam is one new pupil', async ({
    page,
  }) => {
    await page.goto('#/class');
    await page
      .getByTestId('class-file')
      .setInputFiles(fileOf('a.csv', 'Ism;Familiya\nSam;Okafor\nAda;Li'));
    await button(page, 'Row 1 is a heading').tap();
    await expect(page.getByTestId('import-row')).toHaveText(['Sam', 'Ada']);
    await button(page, 'Add 2 pupils').tap();
    await page.getByText('2 pupils on this device').waitFor();
    await page
      .getByTestId('class-file')
      .setInputFiles(fileOf('b.csv', 'First name,Surname\nSam,Adams\nSam,Okafor\nAda,Li'));
    await button(page, 'Sam Okafor').tap();
    await button(page, 'Add 1 pupil').tap();
    await page.getByText('3 pupils on this device').waitFor();
    const added = await storedEvents(page, 'pupil-added');
    expect(added.map(({ name }) => name).sort()).toEqual(['Ada', 'Sam', 'Sam Adams']);
  });
});

test('unknown headings are put right by keyboard, saved and played', async ({ page }) => {
  const tabTo = async (target) => {
    for (let presses = 0; presses < 30; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press('Tab');
    }
    throw new Error('Tab does not reach it.');
  };
  await openUnseen(page);
  const { x, width } = await page.getByLabel('Column C').boundingBox();
  expect(x + width, 'a tablet shows the third column unscrolled').toBeLessThan(1024);
  await tabTo(page.getByLabel('Column C'));
  await page.keyboard.press('r');
  await expect.poll(() => answersOn(page)).toEqual(['1/2']);
  await expect(page.getByLabel('Column C')).toBeFocused();
  await tabTo(page.getByLabel('Name of the set'));
  await page.keyboard.press('Enter');
  await tabTo(page.getByTestId('set').getByRole('link', { name: 'Practice' }));
  await page.keyboard.press('Enter');
  await tabTo(button(page, 'Start'));
  await page.keyboard.press('Enter');
  await expect(side(page)).toHaveAttribute('data-active', 'true');
  await page.keyboard.type('1/2\n');
  await expectRightAnswer(page);
});

test('a set that is renamed while it is edited stays one set', async ({ page }) => {
  const saveAs = async (name: string) => {
    await page.getByLabel('Name of the set').fill(name);
    await button(page, 'Save the set').click();
    await page.getByText(`“${name}” is saved`).waitFor();
  };
  await page.goto('#/sets');
  await page.getByLabel('Type or paste questions').fill('7 x 8');
  await saveAs('Old');
  await button(page, 'Edit').click();
  await saveAs('New');
  await expect(page.getByTestId('set')).toHaveText([/^New/]);

  await button(page, 'Edit').click();
  await page.getByLabel('Name of the set').fill('Copy');
  await page.getByLabel('Keep “New” as well').check();
  await saveAs('Copy');
  await expect(page.getByTestId('set')).toHaveText([/^Copy/, /^New/]);
});
