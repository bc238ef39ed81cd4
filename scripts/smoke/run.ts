// What is too slow or needs too much for `npm test`: Firefox, WebKit and an install from git.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { pathToFileURL } from 'node:url';
import { createAppServer } from '../../bin/server.js';
import type { Browser } from './browser.ts';
import { startFirefox } from './firefox.ts';
import { installAndServe } from './installed.ts';
import {
  dropPucks,
  expectHistory,
  openEveryScreen,
  photographScreens,
  winTugOfWar,
} from './steps.ts';
import { byId, find, visitWith, type Visit } from './visit.ts';
import { startWebKit } from './webkit.ts';

const passed = (step: string, seen: string): void => console.log(`  ok  ${step}: ${seen}`);

async function tryHosted(visit: Visit): Promise<void> {
  const server = createAppServer('dist').listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    await visit.load(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await visit.waitFor('the app to be cached', find(byId('offline-ready')));
    passed('Tug of War', await winTugOfWar(visit));
    await visit.go('');
  } finally {
    server.close().closeAllConnections();
  }
  await visit.load();
  await visit.waitFor('the app to be whole offline', find(byId('offline-ready')));
  // Not opened before, so its code and Rapier can come only from the service worker.
  passed('Puck Drop, reloaded with the server stopped', await dropPucks(visit));
  passed('History', await expectHistory(visit, 2));
  passed('Every screen', await openEveryScreen(visit));
  await photographScreens(visit, 'tablet');
  await visit.browser.resize(450, 844);
  await photographScreens(visit, 'phone');
  await visit.browser.resize(1024, 768);
}

async function trySingleFile(visit: Visit): Promise<void> {
  await visit.load(pathToFileURL('dist-single/spooky-math.html').href);
  await visit.photograph('single-file');
  passed('Single file, Tug of War', await winTugOfWar(visit));
  passed('Single file, Puck Drop', await dropPucks(visit));
  await visit.go('');
  await visit.load();
  passed('Single file, reloaded', await expectHistory(visit, 2));
}

async function tryBothBuilds(visit: Visit): Promise<void> {
  await tryHosted(visit);
  await trySingleFile(visit);
}

async function tryBrowser(
  name: string,
  start: () => Promise<Browser>,
  steps = tryBothBuilds,
): Promise<void> {
  const browser = await start();
  const visit = visitWith(browser, name);
  console.log(browser.version);
  try {
    await browser.resize(1024, 768);
    await steps(visit);
  } catch (error) {
    await visit.photograph('failure').catch(() => undefined);
    throw error;
  } finally {
    await browser.close();
  }
}

/** Installs the last commit, not the working files. */
async function tryGitInstall(): Promise<void> {
  const source = `git+${pathToFileURL('.').href}`;
  console.log(source);
  const { url, stop } = await installAndServe(source);
  try {
    assert.match(await (await fetch(url)).text(), /<title>Spooky Math<\/title>/);
    const { status, headers } = await fetch(`${url}sw.js`);
    assert.equal(status, 200);
    assert.equal(headers.get('cache-control'), 'no-cache');
    assert.match(headers.get('content-encoding') ?? 'none', /^(br|gzip)$/);
    passed('npx spooky-math', 'serves the page and its service worker');
    await tryBrowser('git', startFirefox, async (visit) => {
      await visit.load(url);
      passed('Tug of War', await winTugOfWar(visit));
      passed('Puck Drop', await dropPucks(visit));
    });
  } finally {
    await stop();
  }
}

const PARTS = new Map([
  ['firefox', () => tryBrowser('firefox', startFirefox)],
  ['webkit', () => tryBrowser('webkit', startWebKit)],
  ['git', tryGitInstall],
]);

// Through `exit`, so that the browsers are ended too.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : PARTS.keys()) {
  try {
    const part = PARTS.get(name);
    if (!part) throw new Error(`Choose from ${[...PARTS.keys()].join(', ')}.`);
    await part();
  } catch (error) {
    console.error(`FAILED  ${name}: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
