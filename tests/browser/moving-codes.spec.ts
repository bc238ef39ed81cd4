import type { Browser, Page } from '@playwright/test';
import { generate } from 'lean-qr';
import { toPngBuffer } from 'lean-qr/extras/node_export';
import { enrolled, played } from '../support/tablet';
import { fitCamera, holdUp, pointAt } from './support/camera';
import { button, downloadBy, link } from './support/desk';
import { TUG } from './support/lessons';
import { expectAccessible } from './support/looks';
import { startSilent } from './support/silence';
import { putEntries, storedEvents } from './support/stored';
import { expect, REAL_TIME, test, watchForFaults } from './support/test';
import { PIN, stored } from './support/tour/school';

test.use(REAL_TIME);

const CLASS = enrolled(2, ['Ada', 'Ben']);
const day = (number: number) => stored(played('tablet', [CLASS[0].pupil], [number], 1));
const gate = (page: Page) => page.getByLabel('Type the teacher’s PIN');
const preview = (page: Page) => page.getByTestId('merge-preview');
const qrOf = (text: string) =>
  Buffer.from(toPngBuffer(generate(text), { scale: 8, off: [255, 255, 255] }));

async function openTablet(browser: Browser, baseURL: string, faults: string[]) {
  const context = await browser.newContext({ baseURL });
  watchForFaults(context, baseURL, faults);
  await Promise.all([startSilent(context), fitCamera(context)]);
  return context.newPage();
}

async function store(page: Page, entries) {
  await page.goto('#/');
  await page.getByRole('heading', { name: 'Spooky Math' }).waitFor();
  await putEntries(page, entries);
}

test('the class goes out and results come back as pixels, with a gap named and filled', async ({
  page: teacher,
  browser,
  host,
  faults,
}) => {
  test.slow();
  await fitCamera(teacher.context());
  const tablet = await openTablet(browser, host.url, faults);
  await store(teacher, [...stored(CLASS), PIN]);

  await teacher.goto('#/send?class');
  await expect(gate(teacher)).toBeVisible();
  await expect(teacher.getByTestId('moving-code')).toHaveCount(0);
  await gate(teacher).fill('2468');
  await tablet.goto('#/scan');
  await pointAt(tablet, teacher, () => preview(tablet).isVisible());
  await expect(preview(tablet)).toContainText('2 new pupils');
  await button(tablet, 'Merge').click();
  await expect(tablet.getByText('This device has 2 pupils')).toBeVisible();

  // Done is tapped before the code was read. The class has brought its PIN.
  await store(tablet, day(0));
  expect(await tablet.evaluate(() => window['camera'].stream.active)).toBe(false);
  await tablet.goto('#/send');
  await expect(tablet.getByTestId('moving-code')).toBeVisible();
  await expect(button(tablet, 'Save as a file')).toHaveCount(0);
  await button(tablet, 'Send older results, or a file').click();
  await gate(tablet).fill('2468');
  await expect(button(tablet, 'Save as a file')).toBeVisible();
  await button(tablet, 'Done: it has been read').click();
  await tablet.waitForURL(/#\/$/);
  await store(tablet, day(1));
  await tablet.goto('#/report');
  await link(tablet, 'Send results').click();
  await expect(tablet.getByTestId('sending')).toHaveAttribute('data-answers', '20');
  const frame = await tablet.getByTestId('moving-code').getAttribute('data-frame');
  await expect(tablet.getByTestId('moving-code')).not.toHaveAttribute('data-frame', frame);
  await expectAccessible(tablet);

  await store(teacher, []);
  await teacher.goto('#/scan');
  await holdUp(teacher, qrOf('https://example.invalid/menu'));
  await expect(teacher.getByText('not from Spooky Math')).toBeVisible();
  await pointAt(teacher, tablet, () => gate(teacher).isVisible());
  await expect(teacher.getByTestId('tablets-read')).toHaveText('1 of 1 tablet');
  await expect(button(teacher, 'Discard what was read')).toBeVisible();
  await gate(teacher).fill('2468');
  await expect(preview(teacher)).toHaveAttribute('data-answers', '20');
  await expect(teacher.getByTestId('gap')).toContainText('“Start from” to “Entry 1”');
  await expectAccessible(teacher);

  await button(tablet, 'Send older results, or a file').click();
  await gate(tablet).fill('2468');
  await tablet.getByLabel('Start from').selectOption({ label: 'Entry 1' });
  await expect(tablet.getByTestId('sending')).toHaveAttribute('data-answers', '40');
  const filled = teacher.locator('[data-testid="merge-preview"][data-answers="40"]');
  await pointAt(teacher, tablet, () => filled.isVisible());
  await expect(teacher.getByTestId('gap')).toHaveCount(0);
  expect(await teacher.evaluate(() => window['camera'].asked)).toBe(1);
  await teacher.goto('#/report');
  await link(teacher, 'Merge it').click();
  await button(teacher, 'Merge').click();
  await expect(teacher.getByText('Merged 40 new answers')).toBeVisible();
  expect(await storedEvents(teacher, 'answer')).toEqual(await storedEvents(tablet, 'answer'));

  await tablet.goto('#/scan');
  await holdUp(tablet, qrOf(`https://example.invalid/#/lesson?code=${TUG}`));
  await expect(tablet.getByRole('heading', { name: 'Who are you?' })).toBeVisible();
  await tablet.context().close();
});

test('with the camera refused, the same bundle goes as a file', async ({
  page,
  browser,
  host,
  faults,
}) => {
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  const tablet = await openTablet(browser, host.url, faults);
  await store(tablet, [...stored(CLASS), ...day(0)]);
  await tablet.goto('#/send?pupil');
  await button(tablet, 'Ada').click();
  const file = await downloadBy(tablet, 'Save as a file');
  await tablet.context().close();

  await page.goto('#/scan');
  await expect(page.getByText('The camera was not allowed')).toBeVisible();
  await page.getByTestId('backup-files').setInputFiles(file);
  await expect(preview(page)).toHaveAttribute('data-answers', '20');
  // What was read outlives a stray Back.
  await link(page, 'Back').click();
  await page.getByRole('heading', { name: 'Spooky Math' }).waitFor();
  await page.goBack();
  await button(page, 'Merge').click();
  await expect(page.getByText('Merged 20 new answers. This device has 1 pupil.')).toBeVisible();
});
