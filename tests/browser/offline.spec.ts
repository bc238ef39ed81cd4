import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { promisify } from 'node:util';
import { soakUnless } from '../support/soak';
import { addEars, listen } from './support/ears';
import { answer, goOffline, playByTheClock, playToTheEnd, setHidden } from './support/play';
import { openProfile } from './support/profile';
import { storedEvents } from './support/stored';
import { expect, HAUNTED, INSTALLED, NEW_DEVICE, REAL_TIME, test } from './support/test';

test.use({ ...INSTALLED, ...NEW_DEVICE });

const ready = (page) => page.getByTestId('offline-ready');
const SLOW = { timeout: 90_000 };

const cachedPaths = (page) =>
  page.evaluate(async () => {
    const names = await caches.keys();
    const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return keys.flat().map(({ url }) => new URL(url).pathname.slice(location.pathname.length));
  });

const shippedIn = (build: string) =>
  readdirSync(build, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(`${build}/${name}`).isFile())
    .filter((name) => !/^sw\.js|^screenshots|\/pack-|\.(gz|br|txt)$/.test(name))
    .sort();

test('a first visit is stored within 50 requests, and shows how far it has got', async ({
  page,
  host,
}) => {
  const asked = [];
  const held = [];
  host.intercept = (path, response) => {
    asked.push(path);
    return /rapier-.*\.wasm$/.test(path) && held.push(response) === 1;
  };
  await page.goto('#/');
  const share = () => page.getByRole('progressbar').evaluate((bar) => bar['value']);
  await expect.poll(share).toBeGreaterThan(0.5);
  await expect(ready(page)).toHaveCount(0);
  await expect.poll(() => held.length).toBe(1);
  held[0].end(readFileSync(`dist${asked.find((path) => /rapier-.*\.wasm$/.test(path))}`));
  await expect(ready(page)).toBeVisible(SLOW);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  expect(asked.length, asked.join(' ')).toBeLessThanOrEqual(50);
});

test.describe('with the server stopped', () => {
  // One whole match is played on the browser's own clock, as a child would play it.
  test.use({ ...HAUNTED, ...REAL_TIME });

  test('a whole tug plays with its fonts, pictures and sound', async ({ page, host }) => {
    await addEars(page);
    await goOffline(page, host);
    expect((await cachedPaths(page)).sort()).toEqual(shippedIn('dist'));

    await page.getByRole('link', { name: 'Settings' }).click();
    await page.getByLabel('Off', { exact: true }).check();
    await page.getByRole('link', { name: 'Back', exact: true }).click();
    await page.getByRole('radio', { name: /Friendly Ghost/ }).check();
    expect((await listen(page)).loops).toBe(0);
    await page.getByRole('button', { name: /Nightmare Blitz/ }).click();
    await expect.poll(async () => (await listen(page)).loops).toBe(1);
    await playToTheEnd(page);
    await expect(page.getByTestId('result')).toHaveAttribute('data-winner', '1');
    // At least the ambience, a key's click, a right answer and the fanfare.
    expect(new Set((await listen(page)).started).size).toBeGreaterThanOrEqual(4);
    const fonts = await page.evaluate(() =>
      [...document.fonts].map(({ family, status }) => `${family} ${status}`),
    );
    expect(new Set(fonts)).toEqual(
      new Set(['Creepster', 'Nosifer', 'Griffy', 'Lexend'].map((name) => `${name} loaded`)),
    );
    await expect
      .poll(() =>
        page.evaluate(
          () => [...document.images].filter(({ naturalWidth }) => !naturalWidth).length,
        ),
      )
      .toBe(0);
  });
});

test('a race and a live tug play with the server stopped, and mute is silent @soak', async ({
  page,
  host,
}) => {
  await addEars(page);
  await goOffline(page, host);
  await page.getByRole('button', { name: 'Mute' }).click();
  for (const game of ['race?', 'tug?play=live&']) {
    await page.goto(`#/${game}rival=ghost&seed=1&timer=off&start=1`);
    await page.getByTestId(game === 'race?' ? 'position' : 'rope').waitFor();
    await playByTheClock(page);
    await expect(page.getByTestId('result')).toHaveAttribute('data-winner', '1');
  }
  await page.goto('#/history');
  await expect(page.getByTestId('match')).toContainText([/Tug of War.*Won/, /Broom Race.*Won/]);
  expect((await listen(page)).started).toEqual([]);
});

test('Chromium finds nothing in the way of installing @soak', async ({ host }, info) => {
  const context = await openProfile(info.outputPath('profile'), host.url);
  const page = await context.newPage();
  await page.goto('#/');
  await expect(ready(page)).toBeVisible(SLOW);
  const browser = await context.newCDPSession(page);
  expect(await browser.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  const { errors, data } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  await expect(page.locator('link[rel="manifest"]')).toHaveCount(1);
  const { icons, screenshots } = JSON.parse(data);
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const measure = async (address: string) => {
      const image = Object.assign(new Image(), { src: address });
      await image.decode();
      return `${image.width}x${image.height}`;
    };
    expect(await page.evaluate(measure, src)).toBe(sizes);
  }
  await context.close();
});

test.describe('installing', () => {
  test.use({ serviceWorkers: 'block' });

  test('the button opens the browser’s own offer', async ({ page }) => {
    await page.goto('#/');
    await page.getByRole('heading').waitFor();
    // A private window is never offered one, so the test plays the browser's part.
    const prompts = await page.evaluateHandle(() => {
      const calls = [];
      dispatchEvent(
        Object.assign(new Event('beforeinstallprompt'), { prompt: async () => calls.push(1) }),
      );
      return calls;
    });
    await page.getByRole('button', { name: 'Install' }).click();
    expect(await prompts.jsonValue()).toEqual([1]);
    await expect(page.getByRole('button', { name: 'Install' })).toHaveCount(0);
  });

  test.describe('on an iPhone', () => {
    test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Safari/604.1' });
    test('the steps are shown', async ({ page }) => {
      await page.goto('#/');
      await page.getByRole('link', { name: 'Install' }).click();
      await expect(page.getByRole('listitem')).toContainText(['Share', 'Add to Home Screen']);
    });
  });
});

const SABOTAGE = {
  'cut off half way': (response) => response.destroy(),
  'given a 404': (response) => response.writeHead(404).end(),
  'given HTML for a script': (response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end('<p>'),
};

for (const [name, spoil] of Object.entries(SABOTAGE)) {
  test(`an install ${name} claims nothing, and mends itself later${soakUnless(name.includes('HTML'))}`, async ({
    page,
    host,
  }) => {
    let spoiled = 0;
    host.intercept = (path, response) =>
      /\/pack-.*\.txt$/.test(path) && Boolean(spoil(response), ++spoiled);
    await page.goto('#/');
    await expect.poll(() => spoiled, SLOW).toBeGreaterThan(0);
    await expect
      .poll(() =>
        page.evaluate(async () =>
          Boolean((await navigator.serviceWorker.getRegistration())?.installing),
        ),
      )
      .toBe(false);
    await expect(ready(page)).toHaveCount(0);
    host.intercept = () => false;
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(ready(page)).toBeVisible(SLOW);
    expect(await cachedPaths(page)).toContainEqual(expect.stringContaining('/shared-'));
  });
}

test.describe('a wiped cache', () => {
  test.use({ expectedFaults: /Failed to load|ERR_|fetching the script/ });

  test('loses the mark, and is refilled when the host is back', async ({ page, host }) => {
    await goOffline(page, host);
    const whole = await cachedPaths(page);
    await page.evaluate(async () =>
      Promise.all((await caches.keys()).map((name) => caches.delete(name))),
    );
    await setHidden(page, false);
    await expect(ready(page)).toHaveCount(0);
    await host.start();
    await page.reload();
    await expect(ready(page)).toBeVisible(SLOW);
    expect((await cachedPaths(page)).sort()).toEqual(whole.sort());
  });
});

test('a new version waits for the match in another tab, and loses nothing', async ({
  page,
  context,
  host,
}, info) => {
  const next = info.outputPath('next');
  const config = 'tests/browser/support/next-version.config.ts';
  await promisify(execFile)(process.execPath, [
    'node_modules/vite/bin/vite.js',
    'build',
    '-c',
    config,
    '--outDir',
    next,
  ]);
  const version = (tab) => tab.locator('html[data-next]');

  await page.goto('#/');
  await expect(ready(page)).toBeVisible(SLOW);
  const playing = await context.newPage();
  await playing.goto('#/tug?level=blitz&rival=ghost&seed=1&timer=off&start=1');
  await answer(playing);

  const fetched = [];
  host.intercept = (path) => fetched.push(path) < 0;
  host.deploy(next);
  await setHidden(page, false);
  await expect(page.getByRole('button', { name: 'Update' })).toBeVisible(SLOW);
  await expect(playing.getByText('Update')).toHaveCount(0);
  await page.getByRole('button', { name: 'Update' }).click();
  await expect(version(page)).toHaveCount(1);
  await expect(ready(page)).toBeVisible();

  const { length } = await playToTheEnd(playing);
  await expect(version(playing)).toHaveCount(0);
  // Its code is gone from the host, but not yet from the cache.
  await playing.getByRole('button', { name: 'Bonus drop' }).click();
  await expect(playing.getByTestId('board')).toBeVisible();
  await playing.evaluate(() => (location.hash = '#/'));
  await expect(version(playing)).toHaveCount(1);
  expect(await storedEvents(page, 'answer')).toHaveLength(1 + length);
  expect(await storedEvents(page, 'match-ended')).toHaveLength(1);

  // Pictures have not changed, so none was fetched again.
  expect(fetched.filter((path) => /^\/art\/|\.png$/.test(path))).toEqual([]);
  await playing.close();
  await page.reload();
  await expect(ready(page)).toBeVisible();
  expect((await cachedPaths(page)).sort()).toEqual(shippedIn(next));
});
