import { soakUnless } from '../support/soak';
import { answer, playToTheEnd, side, turnComes } from './support/play';
import { putEntries, storedEntries, storedEvents } from './support/stored';
import { expect, HAUNTED, INSTALLED, NEW_DEVICE, REAL_TIME, test } from './support/test';

test.use(NEW_DEVICE);

const QUICK = '#/tug?level=blitz&rival=ghost&seed=1&timer=off&start=1';
const LONG = '#/tug?rival=friend&level=add10&timer=off&start=1';

const answersStored = (page) =>
  expect.poll(async () => (await storedEvents(page, 'answer')).length);

/** Each side answers once. */
async function round(page) {
  await answer(page);
  await answer(page, { side: 2 });
}

test('a reloaded tug offers to go on from where it stood', async ({ page }) => {
  await page.goto(LONG);
  await answer(page);
  await answer(page, { side: 2, wrong: true });
  await turnComes(page);
  const shown = () =>
    page.locator('[data-testid="question"], [data-testid="correction"]').allInnerTexts();
  const before = await shown();
  await expect.poll(async () => JSON.stringify(await storedEntries(page))).toContain(before[0]);
  await page.reload();
  await page.getByRole('button', { name: 'Resume' }).click();
  await turnComes(page);
  expect(await shown()).toEqual(before);
  await expect(page.getByTestId('steps-1')).toHaveAttribute('aria-valuenow', '2');
  await answer(page);
  await page.getByRole('button', { name: 'Restart' }).click();
  await page.getByRole('button', { name: 'Yes, start again' }).click();
  await expect
    .poll(() => storedEvents(page, 'match-ended'))
    .toMatchObject([{ asked: 3, right: 2 }]);
  await expect.poll(() => storedEvents(page, 'match-started')).toHaveLength(2);
  expect(await storedEvents(page, 'answer')).toMatchObject([{}, {}, { interrupted: true }]);
  expect(JSON.stringify(await storedEntries(page))).not.toContain('open-match');
});

test('a match that its game cannot read is named and kept, and offered no more @soak', async ({
  page,
}) => {
  await page.goto(LONG);
  await answer(page);
  await answersStored(page).toBe(1);
  await page.goto('#/history');
  const entries = await storedEntries(page);
  const [key, stored] = entries.find(([key]) => String(key).startsWith('open-match'));
  const damaged = { ...stored, value: { ...stored.value, state: {} } };
  await putEntries(page, [[key, damaged]]);
  await page.goto('#/');
  await page.locator('.go-on').click();
  await expect(page.getByTestId('notice')).toContainText('could not be read: the data is damaged');
  await expect(page.getByRole('button', { name: 'Start' })).toBeVisible();
  expect(await storedEntries(page)).toEqual(
    expect.arrayContaining([
      [key, damaged],
      [`${key}!`, { format: 1, value: undefined }],
    ]),
  );
});

test('a match and its result need no more code once it has begun', async ({ page }) => {
  await page.goto(QUICK);
  await turnComes(page);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await answer(page, { wrong: true });
  await playToTheEnd(page);
  await page.getByRole('button', { name: /^Show me/ }).click();
  await expect(page.getByTestId('help')).toBeVisible();
  expect(asked.filter((url) => /\.(js|css)$/.test(url))).toEqual([]);
});

test('two tabs play at once, and share settings outside a match @soak', async ({
  page,
  context,
}) => {
  await page.goto('#/');
  await expect.poll(async () => JSON.stringify(await storedEntries(page))).toContain('device');
  const second = await context.newPage();
  await Promise.all([page.goto(QUICK), second.goto(QUICK)]);
  const entered = await Promise.all([playToTheEnd(page), playToTheEnd(second)]);
  await answersStored(page).toBe(entered.flat().length);
  await Promise.all([page.goto('#/history'), second.goto('#/settings')]);
  await expect(page.getByTestId('match')).toHaveCount(2);
  await second.getByLabel('Daylight').check();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'daylight');
});

test('on a full disk play goes on, says so, and saves when there is room', async ({
  page,
  context,
  host,
}) => {
  const browser = await context.newCDPSession(page);
  const { origin } = new URL(host.url);
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await page.goto(LONG);
  await round(page);
  await expect(page.getByTestId('notice')).toContainText('not saved: this device is full');
  await expect(page.getByRole('link', { name: 'Save a backup' })).toBeVisible();
  expect(await storedEvents(page, 'answer')).toEqual([]);
  await browser.send('Storage.overrideQuotaForOrigin', { origin });
  await round(page);
  await answersStored(page).toBe(4);
  await page.getByRole('button', { name: 'Back' }).click();
  await page.goto('#/history');
  await page.reload();
  await expect(page.getByTestId('match')).toContainText('4 of 4 right');
});

test('a dropped connection loses no answer, and needs no message', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...all) {
      Object.assign(window, { connection: this });
      return transaction.apply(this, all);
    };
  });
  await page.goto(LONG);
  await round(page);
  await turnComes(page);
  await page.evaluate(() => window['connection'].close());
  await round(page);
  await answersStored(page).toBe(4);
  await expect(page.getByTestId('notice')).toHaveCount(0);
});

for (const [name, junk, cause] of [
  [
    'damaged',
    { format: 1, value: 7, events: [{ kind: 'match-ended', outcome: 'x' }] },
    'is damaged',
  ],
  [
    'of a newer format',
    { format: 2, value: { level: 'witch' }, events: [] },
    'came from a newer version',
  ],
] as const) {
  test(`data ${name} is named and kept, and the rest still opens${soakUnless(name === 'damaged')}`, async ({
    page,
  }) => {
    await page.goto(QUICK);
    await playToTheEnd(page);
    const [{ pupil }] = await storedEvents(page, 'match-ended');
    const keys = ['settings/guest', `open-match/${pupil}`, ['match-ended', pupil, 5, 'x']];
    const entries = keys.map((key): [IDBValidKey, unknown] => [key, junk]);
    await page.goto('#/history');
    await putEntries(page, entries);
    await page.reload();
    await expect(page.getByTestId('match')).toHaveCount(1);
    for (const what of ['Your settings', 'Part of the history']) {
      await expect(page.getByTestId('notice')).toContainText(
        `${what} could not be read: the data ${cause}`,
      );
      await page.getByRole('button', { name: 'Dismiss' }).click();
    }
    await page.getByRole('button', { name: 'Mute' }).click();
    await page.goto(LONG);
    await round(page);
    await page.getByRole('button', { name: 'Back' }).click();
    await expect.poll(async () => (await storedEvents(page, 'match-started')).length).toBe(2);
    await page.reload();
    await expect(page.getByRole('button', { name: 'Mute' })).toHaveAttribute(
      'aria-pressed',
      'true',
    );
    expect(await storedEntries(page)).toEqual(expect.arrayContaining(entries));
  });
}

test.describe('a screen that fails', () => {
  // The test's clock would catch an error thrown in a timer, before the page could.
  test.use({ ...REAL_TIME, expectedFaults: /Failed to load|Out of order/ });

  test('to load says so, and works after a reload', async ({ page, host }) => {
    host.intercept = (path, response) => path.includes('/game-') && Boolean(response.destroy());
    await page.goto(QUICK);
    await expect(page.getByTestId('broken')).toContainText('could not be loaded');
    host.intercept = () => false;
    await page.getByRole('button', { name: 'Reload' }).click();
    await expect(side(page)).toHaveAttribute('data-active', 'true');
  });

  test('in the middle of a match keeps its answers, and leads home and to the backup', async ({
    page,
  }) => {
    for (const [way, title] of [
      ['Home', 'Spooky Math'],
      ['Save a backup', /Backup/i],
    ] as const) {
      await page.goto(LONG);
      await round(page);
      await page.evaluate(() =>
        setTimeout(() => {
          throw new Error('Out of order');
        }),
      );
      await expect(page.getByTestId('broken')).toContainText('Out of order');
      await page.getByRole('link', { name: way }).click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    }
    await answersStored(page).toBe(4);
  });
});

const FEATURES = {
  WebAssembly: 'delete window.WebAssembly;',
  IndexedDB: 'delete window.indexedDB; delete window.IDBKeyRange;',
  'service workers': 'delete Navigator.prototype.serviceWorker;',
  'Web Audio': 'delete window.AudioContext; delete window.webkitAudioContext;',
};

for (const missing of [...Object.keys(FEATURES).map((name) => [name]), Object.keys(FEATURES)]) {
  test.describe(`without ${missing.join(', ')}`, () => {
    if (missing.length > 1) test.use({ ...INSTALLED, ...HAUNTED });

    test(`a tug plays, and the app says what is missing${soakUnless(missing.length > 1)}`, async ({
      page,
    }) => {
      await page.addInitScript(missing.map((name) => FEATURES[name]).join(''));
      await page.goto(QUICK);
      await playToTheEnd(page);
      await page.getByRole('button', { name: 'Home' }).click();
      if (missing.includes('IndexedDB')) {
        await expect(page.getByTestId('notice')).toContainText('not saved');
        await page.getByRole('button', { name: 'Dismiss' }).click();
      }
      await page.getByRole('link', { name: /Needs a network|Some parts are off/ }).click();
      await expect(page.getByText('switched off')).toContainText(
        ['service workers', 'IndexedDB', 'Web Audio', 'WebAssembly'].filter((name) =>
          missing.includes(name),
        ),
      );
      await page.goto('#/history');
      await expect(page.getByTestId('match')).toContainText('Won');
    });
  });
}

test('on plain http a tug plays and is kept, with an honest word about installing @soak', async ({
  page,
  host,
  faults,
}) => {
  // Only a name other than loopback's is insecure. Its requests never leave the test.
  const site = 'http://classroom.test/';
  await page.route(`${site}**`, async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace(site, host.url) }),
    }),
  );
  await page.goto(site + QUICK);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await playToTheEnd(page);
  await expect.poll(() => storedEvents(page, 'match-ended')).toHaveLength(1);
  await page.getByRole('button', { name: 'Home' }).click();
  await page.getByRole('link', { name: 'Needs a network' }).click();
  await expect(page.getByText('plain http')).toBeVisible();
  await page.close();
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.startsWith(`request: ${site}`)));
});
