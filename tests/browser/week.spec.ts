// A teacher's first week, from a list of names to the report, with the server stopped.
import type { Browser, Page } from '@playwright/test';
import { fitCamera, pointAt } from './support/camera';
import { THIRTY_NAMES, workToTheEnd } from './support/classes';
import { takeClockOf } from './support/clock';
import { button, link } from './support/desk';
import type { Host } from './support/host';
import { startSilent } from './support/silence';
import { storedEvents } from './support/stored';
import { expect, test, watchForFaults } from './support/test';

/** Long enough that a turn of ten minutes is one match. */
const THINK_MS = 50_000;

/** The first three would be markup, a formula and a message's syntax, if they did not stay text. */
const NAMES = ['<b>Jo</b>', '=Max', '{name}’s', ...THIRTY_NAMES];

interface School {
  readonly browser: Browser;
  readonly host: Host;
  readonly faults: string[];
}

/** The page itself reports every finger that lands on it, so no tap goes uncounted. */
async function installed({ browser, host, faults }: School, onTap: () => void) {
  const context = await browser.newContext({ baseURL: host.url, serviceWorkers: 'allow' });
  watchForFaults(context, host.url, faults);
  await Promise.all([startSilent(context), fitCamera(context), takeClockOf(context)]);
  await context.exposeFunction('tapped', onTap);
  await context.addInitScript(() =>
    addEventListener('pointerdown', () => window['tapped'](), true),
  );
  const page = await context.newPage();
  await page.goto('#/');
  await expect(page.getByTestId('offline-ready')).toBeVisible({ timeout: 90_000 });
  return page;
}

/** As from the app's icon, which costs no tap inside it. */
async function openAnew(page: Page) {
  await page.goto('about:blank');
  await page.goto('#/');
}

async function firstWeek(school: School, count: number) {
  let taps = 0;
  async function tapsIn(work: () => Promise<unknown>) {
    const before = taps;
    await work();
    return taps - before;
  }
  const devices: Page[] = [];
  while (devices.length <= count) devices.push(await installed(school, () => taps++));
  const [teacher, ...tablets] = devices;
  const names = NAMES.slice(0, 3 * count);
  await school.host.stop();

  const makingTheClass = await tapsIn(async () => {
    await openAnew(teacher);
    await link(teacher, 'Teacher').click();
    await link(teacher, 'Class').click();
    await teacher.getByLabel('Type or paste names').click();
    await teacher.keyboard.insertText(names.join('\n'));
    await button(teacher, `Add ${names.length} pupils`).click();
    await teacher.clock.fastForward(1000);
    await button(teacher, /^Year 4/).click();
    await expect(teacher.getByTestId('group')).toHaveCount(3);
    await expect(teacher.getByTestId('plan-week')).toHaveCount(12);
    await expect(teacher.getByTestId('tablet')).toHaveCount(count);
    await teacher.clock.fastForward(1000);
    await link(teacher, 'Send to the tablets').click();
    await teacher.getByTestId('moving-code').waitFor();
  });
  const hands = await teacher.locator('.send-hands li').allInnerTexts();

  const sendingIt = await tapsIn(async () => {
    for (const tablet of tablets) {
      await openAnew(tablet);
      await link(tablet, 'Teacher').click();
      await link(tablet, 'Scan').click();
      await pointAt(tablet, teacher, () => tablet.getByTestId('turn-names').isVisible());
      await expect(tablet.getByTestId('turn-name')).toHaveCount(names.length);
    }
  });
  await teacher.goto('about:blank');

  for (const [at, tablet] of tablets.entries()) {
    const hand = hands[at].split(/, | and /);
    for (const [place, name] of hand.entries()) {
      const turn = await tapsIn(async () => {
        await tablet.clock.fastForward(1000);
        await tablet.getByTestId('turn-name').getByText(name, { exact: true }).click();
        await expect(tablet.getByTestId('turn-ready')).toContainText(name);
        await tablet.clock.fastForward(1000);
        await tablet.getByTestId('turn-play').click();
        await workToTheEnd(tablet, THINK_MS);
      });
      expect(turn, `${name}’s taps`).toBe(2);
      const next = hand[place + 1];
      await expect(
        tablet.getByText(next ? `Pass to ${next}` : 'Everyone has had a turn'),
      ).toBeVisible();
    }
    await openAnew(tablet);
    await expect(tablet.getByText(`Tablet ${at + 1}`, { exact: true })).toBeVisible();
    await expect(tablet.locator('[data-testid="turn-name"][data-done="true"]')).toHaveCount(3);
  }

  const answersOn = async (pages: Page[]) =>
    (await Promise.all(pages.map((page) => storedEvents(page, 'answer'))))
      .flat()
      .map(({ id }) => id)
      .sort();
  const answers = await answersOn(tablets);
  const collecting = await tapsIn(async () => {
    await openAnew(teacher);
    await link(teacher, 'Teacher').click();
    await link(teacher, 'Scan').click();
    const read = teacher.getByTestId('tablets-read');
    for (const [at, tablet] of tablets.entries()) {
      await expect(read).toContainText(`${at} of ${count} tablet`);
      await openAnew(tablet);
      await link(tablet, 'Send results').click();
      await pointAt(
        teacher,
        tablet,
        async () => (await read.getAttribute('data-count')) === `${at + 1}`,
      );
      await tablet.goto('about:blank');
    }
    await expect(teacher.getByTestId('merge-preview')).toHaveAttribute(
      'data-answers',
      `${answers.length}`,
    );
    await button(teacher, 'Merge').click();
    await link(teacher, 'See the class report').click();
    await expect(teacher.getByTestId('report-summary')).toHaveAttribute(
      'data-answers',
      `${answers.length}`,
    );
  });
  for (const name of names.slice(0, 3)) await expect(teacher.locator('main')).toContainText(name);
  expect(await answersOn([teacher])).toEqual(answers);
  expect(new Set((await storedEvents(teacher, 'answer')).map(({ pupil }) => pupil)).size).toBe(
    names.length,
  );
  for (const page of devices) await page.context().close();
  return { makingTheClass, sendingIt, collecting };
}

test('a first week with one tablet @soak', async ({ browser, host, faults }) => {
  test.slow();
  const taps = await firstWeek({ browser, host, faults }, 1);
  expect(taps).toEqual({ makingTheClass: 6, sendingIt: 2, collecting: 5 });
});

test(
  'a first week with ten tablets takes the teacher 40 taps',
  { tag: '@soak' },
  async ({ browser, host, faults }) => {
    test.setTimeout(20 * 60_000);
    const taps = await firstWeek({ browser, host, faults }, 10);
    expect(taps).toEqual({ makingTheClass: 6, sendingIt: 20, collecting: 14 });
  },
);
