import type { Page } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { button, downloadBy, expectToLookRight, link, mergeFiles } from './support/desk';
import { nextAnswer, side } from './support/play';
import { storedEvents } from './support/stored';
import { expect, INSTALLED, test, watchForFaults } from './support/test';

/** Tug of War on the six times table. */
const CODE = '57VNXTX7YY';

async function chooseSixes(page: Page) {
  for (const table of ['6', '2', '5', '10']) {
    await page.getByRole('checkbox', { name: table, exact: true }).click();
  }
}

async function questionOn(page: Page) {
  const value = await nextAnswer(side(page));
  const text = await side(page).getByTestId('question').innerText();
  const factors = text.split(' × ').map(Number);
  expect(factors).toContain(6);
  return { value, fact: factors.sort((a, b) => a - b).join(' × ') };
}

/** Answers a question of Practice, where a miss must then be typed as it should have been. */
async function practise(page: Page, number: number, wrongFact?: string) {
  await expect(page.getByRole('status')).toHaveText(`Question ${number} of 20`);
  const { value, fact } = await questionOn(page);
  if (fact === wrongFact) {
    await page.keyboard.type(`${value + 6}\n`);
    await expect(page.getByRole('status')).toHaveText(`Type the answer to go on: ${value}`);
    await expect(side(page)).toHaveAttribute('data-active', 'true');
  }
  await page.keyboard.type(`${value}\n`);
  await expect.poll(() => storedEvents(page, 'answer')).toHaveLength(number);
  return fact;
}

test.describe('with no server', () => {
  test.use(INSTALLED);

  test('a code made on one device and typed on three ends in a report of who needs help @soak', async ({
    page: teacher,
    browser,
    host,
    faults,
  }) => {
    // Four devices each fill their cache.
    test.slow();
    const tablets: Page[] = [];
    for (let count = 0; count < 3; count++) {
      const context = await browser.newContext({ hasTouch: true });
      watchForFaults(context, host.url, faults);
      tablets.push(await context.newPage());
    }
    const devices = [teacher, ...tablets];
    for (const page of devices) await page.goto('#/');
    for (const page of devices) {
      await expect(page.getByTestId('offline-ready')).toBeVisible({ timeout: 120_000 });
    }
    await host.stop();
    for (const page of devices) await page.reload();

    await link(teacher, 'Teacher').click();
    await link(teacher, 'Class').click();
    await teacher.getByLabel('Type or paste names').fill('Ada\nBen\nCy');
    await button(teacher, 'Add 3 pupils').click();
    await expect(teacher.getByText('3 pupils added')).toBeVisible();
    await link(teacher, 'Backup').click();
    // Only one tablet gets the class list. On the others, pupils type their names.
    await mergeFiles(tablets[0], [await downloadBy(teacher, 'Save a class pack')]);
    await tablets[0].goto('#/');

    await link(teacher, 'Lesson').click();
    await teacher.getByRole('radio', { name: 'Practice' }).check();
    await chooseSixes(teacher);
    await teacher.getByRole('radio', { name: 'Off' }).check();
    const code = await teacher.getByTestId('lesson-code').innerText();

    for (const [index, page] of tablets.entries()) {
      await link(page, 'Lesson').tap();
      await expect(page.getByLabel('Type the code')).toBeFocused();
      if (index > 0) await page.keyboard.type(code.toLowerCase().replace(/ /g, ''));
      else for (const character of code.replace(/ /g, '')) await button(page, character).tap();
      if (index === 0) await page.getByRole('radio', { name: 'Ada' }).tap();
      else {
        await page.getByLabel('Type your name').tap();
        await page.keyboard.type(index === 1 ? 'Ben' : 'Cy');
      }
      await button(page, /^Play as /).tap();
      await expect(side(page)).toHaveAttribute('data-active', 'true');
    }

    const [ada, ben, cy] = tablets;
    const planted = await questionOn(ben);
    for (let number = 1, misses = 0; misses < 2; number++) {
      if ((await practise(ben, number, planted.fact)) === planted.fact) misses++;
    }
    for (const number of [1, 2]) for (const page of [ada, cy]) await practise(page, number);

    const backups = [];
    for (const page of tablets) {
      await page.goto('#/backup');
      backups.push(await downloadBy(page, 'Save a backup'));
      await page.context().close();
    }
    expect(new Set(backups.map(({ name }) => name)).size).toBe(3);
    await mergeFiles(teacher, backups);
    await link(teacher, 'See the class report').click();

    await expect(teacher.getByTestId('needs-help')).toHaveText([
      new RegExp(`^Ben ${planted.fact} missed 2 of 2`),
    ]);
    await expect(teacher.getByTestId('missed-fact')).toHaveText([
      new RegExp(`^${planted.fact} = ${planted.value} .*Answered: ${planted.value + 6} .*By: Ben$`),
    ]);
    await expect(teacher.getByRole('table').first().getByRole('rowheader')).toHaveText([
      'Ada',
      'Ben',
      'Cy',
      'Whole class',
    ]);
  });
});

test('the QR code is the link, which starts a lesson that lasts until it is ended', async ({
  page,
  host,
}) => {
  await page.goto('#/lesson?make');
  await chooseSixes(page);
  const address = `${host.url}#/lesson?code=${CODE}`;
  await expect(page.getByLabel('Link to the lesson')).toHaveValue(address);
  const scan = async () => {
    await page.getByRole('img', { name: 'QR code' }).scrollIntoViewIfNeeded();
    const { data, width, height } = PNG.sync.read(await page.screenshot({ scale: 'css' }));
    return jsQR(new Uint8ClampedArray(data), width, height)?.data;
  };
  const ipadNote = page.getByText('The iPad’s own camera opens Safari');
  expect(await scan()).toBe(address);
  await expect(ipadNote).toBeVisible();
  await link(page, 'Show it large').click();
  await expect(page.getByRole('heading', { name: 'Lesson code' })).toBeVisible();
  await expect(ipadNote).toBeVisible();
  expect(await scan()).toBe(address);

  await page.goto(address);
  await expect(page.getByTestId('lesson-summary')).toHaveText('Tug of War 6 times table');
  await page.getByLabel('Type your name').fill('Ada');
  await page.keyboard.press('Enter');
  await questionOn(page);
  await page.goto('#/');
  await page.reload();
  await link(page, 'In a lesson').click();
  await button(page, 'End the lesson').click();
  await expect(page.getByRole('group', { name: 'Start a Tug of War' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('group', { name: 'Start a Tug of War' })).toBeVisible();
});

test('a name typed into a lesson has the theme chosen before, once it ends @soak', async ({
  page,
}) => {
  const daylight = page.getByRole('radio', { name: /Daylight/ });
  await page.goto('#/settings');
  await daylight.check();
  await page.goto(`#/lesson?code=${CODE}`);
  await page.getByLabel('Type your name').fill('Ada');
  await page.keyboard.press('Enter');
  await questionOn(page);
  await page.goto('#/lesson');
  await button(page, 'End the lesson').click();
  await expect(page.getByRole('group', { name: 'Start a Tug of War' })).toBeVisible();
  await page.goto('#/settings');
  await expect(page.getByText('the settings of Ada')).toBeVisible();
  await expect(daylight).toBeChecked();
});

test('a wrong code is named, and can be mended in place by keyboard', async ({ page }) => {
  await page.goto('#/lesson?code=S7VN');
  await expect(page.getByText('Could it be “5”?')).toBeVisible();
  const field = page.getByLabel('Type the code');
  await field.fill('57vnxtx7yx');
  await expect(page.getByText('A character is wrong')).toBeVisible();
  await expect(field).toHaveValue('57V NXTX 7YX');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('y');
  await expect(page.getByRole('heading', { name: 'Who are you?' })).toBeFocused();
});

test('the lesson screens look right @soak', async ({ page }) => {
  await expectToLookRight(page, async () => {
    await page.goto('#/lesson?make');
    await page.getByTestId('lesson-code').waitFor();
  });
  await expectToLookRight(page, async () => {
    await page.goto('#/lesson');
    await page.getByLabel('Type the code').fill('S');
  });
  await expectToLookRight(page, async () => {
    await page.goto(`#/lesson?code=${CODE}`);
    await page.getByRole('radio', { name: 'Guest' }).check();
  });
});

test('a lesson can be a Sprint', async ({ page }) => {
  await page.goto('#/lesson?make');
  await page.getByRole('radio', { name: 'Practice' }).check({ force: true });
  await page.getByText('One minute').click();
  await expect(page.getByTestId('lesson-summary')).toContainText('Sprint');
  const code = await page.getByTestId('lesson-code').innerText();
  await page.goto(`#/practice?code=${code.replaceAll(' ', '')}&start=1`);
  await expect(page.getByText('0 right')).toBeVisible();
});
