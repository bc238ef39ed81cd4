// What each screen costs while it is open, against the first release. `ONLY=race RUNS=1` is a quick look.
import type { Page } from '@playwright/test';
import { median, sum } from '../src/core/numbers';
import { play, wait } from './child';
import { openChromium } from './chromium';
import { serveRelease } from './release';
import { percent, report, spread } from './report';

const RUNS = Number(process.env.RUNS ?? 5);
/** Seconds that the child thinks about each sum. */
const THINKS = Number(process.env.THINKS ?? 3);
/** Evens out a machine whose speed changes, but on few cores the two can shed each other's detail. */
const AT_ONCE = Boolean(process.env.AT_ONCE);
const WARM_UP_SECONDS = 3;
const MOST_OF_RELEASE = 0.4;
const isWanted = (name: string) => process.env.ONLY?.split(',').includes(name) ?? true;

const released = await serveRelease();
// A browser each, so that their processes are counted apart.
const [chromium, second] = [await openChromium(), await openChromium()];
const { host, browser } = chromium;

type Act = (page: Page, seconds: number) => Promise<unknown>;
const watch: Act = (_, seconds) => wait(seconds);
const answer: Act = (page, seconds) => play(page, seconds, THINKS);

async function open(url: string, act: Act, within = chromium) {
  const tab = await within.newTab();
  await tab.page.goto(url);
  await tab.page.locator('main').waitFor({ state: 'attached' });
  await act(tab.page, WARM_UP_SECONDS);
  return tab;
}

/** Per cent of one core, by the processes' own clocks, which other programs do not advance. */
async function costOf(url: string, act: Act, seconds: number, within = chromium) {
  const system = await within.browser.newBrowserCDPSession();
  const { page, tools } = await open(url, act, within);
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function read() {
    const { metrics } = await tools.send('Performance.getMetrics');
    const main = metrics.find(({ name }) => name === 'ThreadTime').value;
    const { processInfo } = await system.send('SystemInfo.getProcessInfo');
    return {
      main,
      all: sum(processInfo.map(({ cpuTime }) => cpuTime)),
      at: performance.now() / 1000,
    };
  }
  const before = await read();
  await act(page, seconds);
  const after = await read();
  // A backdrop that could not keep up has fewer pixels than the screen.
  const hasShed = await page.evaluate<boolean>(
    `document.querySelector('.backdrop canvas')?.width < innerWidth`,
  );
  await page.close();
  const share = (part: 'main' | 'all') =>
    (100 * (after[part] - before[part])) / (after.at - before.at);
  return { main: share('main'), all: share('all'), hasShed };
}

/** Frames that reached the screen. Tracing costs time, so this is a run of its own. */
async function framesOf(url: string, act: Act, seconds: number) {
  const { page } = await open(url, act);
  await browser.startTracing(page, { categories: ['viz'] });
  const began = performance.now();
  await act(page, seconds);
  const traced = (performance.now() - began) / 1000;
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  await page.close();
  const drawn: number[] = traceEvents
    .filter(({ name }) => name === 'Display::DrawAndSwap')
    .map(({ ts }) => ts / 1e6);
  const inSecondFrom = (start: number) =>
    drawn.filter((at) => at >= start && at < start + 1).length;
  return { mean: drawn.length / traced, busiest: Math.max(0, ...drawn.map(inSecondFrom)) };
}

/** Long enough for three storms, for three turns each, and for a round of Puck Drop. */
const SCREENS = [
  ['home', '#/', watch, 25, 1],
  ['tug', '#/tug?rival=scholar&seed=2&start=1', answer, 22, 1],
  ['race', '#/race?rival=spirit&seed=2&start=1', answer, 16, 1],
  ['drop', '#/drop?level=tables&rival=spirit&seed=2&start=1', answer, 36, 0.5],
] as const;

for (const [name, link, act, seconds, mostMain] of SCREENS.filter(([name]) => isWanted(name))) {
  const [now, before] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const ours = costOf(host.url + link, act, seconds);
    if (!AT_ONCE) await ours;
    const theirs = costOf(released.url + link, act, seconds, second);
    now.push(await ours);
    before.push(await theirs);
  }
  for (const [part, label, most] of [
    ['all', 'all processes', MOST_OF_RELEASE],
    ['main', 'main thread', mostMain],
  ] as const) {
    const [ours, theirs] = [now, before].map((costs) => costs.map((cost) => cost[part]));
    const share = median(ours) / median(theirs);
    report(`${name}: ${label}`, spread(ours, '%', 1));
    report('  the first release', spread(theirs, '%', 1));
    report('  against it', percent(share, 0), {
      text: `at most ${percent(most, 0)}`,
      met: share <= most,
    });
    report('  pair by pair', ours.map((cost, run) => percent(cost / theirs[run], 0)).join(' '));
  }
  const [shed, shedBefore] = [now, before].map(
    (costs) => costs.filter((one) => one.hasShed).length,
  );
  report('  runs that shed detail; the release’s', `${shed}; ${shedBefore}`, {
    text: 'none of ours',
    met: shed === 0,
  });
}

if (isWanted('frames'))
  for (const [name, link, act] of SCREENS) {
    const { mean, busiest } = await framesOf(host.url + link, act, 13);
    report(`${name}: frames in the busiest second; in the mean`, `${busiest}; ${mean.toFixed(0)}`, {
      text: '60',
      met: busiest >= 60,
    });
  }

if (isWanted('rest')) {
  // Home has storms to take in. The others are steady.
  const atRest = async (link: string) =>
    (await costOf(host.url + link, watch, link === '#/' ? 25 : 6)).all;
  const home = await atRest('#/');
  report('At rest, all processes: home', `${home.toFixed(1)} %`);
  for (const [name, link] of [
    ['the map', '#/adventure'],
    ['the house', '#/adventure?in=house'],
    ['Show me', '#/help?sum=3/5%2B1/4&entry=4/9'],
    ['the desk', '#/report'],
  ]) {
    const cost = await atRest(link);
    report(`  ${name}`, `${cost.toFixed(1)} %`, { text: 'no more than home', met: cost <= home });
  }
}
await Promise.all([chromium.close(), second.close(), released.stop()]);
