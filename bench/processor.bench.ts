// What home and each game cost while they run, and how soon a key shows.
import type { Page } from '@playwright/test';
import { median, sum } from '../src/core/numbers';
import { between, randomStream } from '../src/core/random';
import { solve } from '../tests/support/solve';
import { openChromium } from './chromium';
import { report, spread } from './report';

const RUNS = 3;
const SECONDS = 10;
const { browser, newTab, close } = await openChromium();
const system = await browser.newBrowserCDPSession();

const processSeconds = async () =>
  sum((await system.send('SystemInfo.getProcessInfo')).processInfo.map(({ cpuTime }) => cpuTime));

/** A child who looks once a second, and answers or drops a puck when there is one. */
async function play(page: Page, seconds: number) {
  for (const until = Date.now() + seconds * 1000; Date.now() < until;) {
    await new Promise((waited) => setTimeout(waited, 1000));
    const [question, held] = await page.evaluate<[string, string]>(
      `[document.querySelector('[data-testid="side-1"][data-active="true"] .question')?.textContent,
        document.querySelector('[data-held]')?.dataset.held]`,
    );
    if (question) await page.keyboard.type(`${solve(question)}\n`, { delay: 300 });
    else if (Number(held) > 0)
      for (let puck = 0; puck < 4; puck++) await page.keyboard.press('Enter');
  }
}

const rest = (_: Page, seconds: number) =>
  new Promise((waited) => setTimeout(waited, seconds * 1000));

async function framesASecond(page: Page, seconds: number) {
  await browser.startTracing(page, { categories: ['viz'] });
  await rest(page, seconds);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const drawn = traceEvents
    .filter(({ name }) => name === 'Display::DrawAndSwap')
    .map(({ ts }) => ts)
    .sort((a, b) => a - b);
  return ((drawn.length - 1) * 1e6) / (drawn.at(-1) - drawn[0]);
}

async function costOf(link: string, act: typeof rest, reducedMotion: 'reduce' | 'no-preference') {
  const { page, tools } = await newTab({ reducedMotion });
  // The thread's own clock, which other programs on the machine do not advance.
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function read(): Promise<Record<string, number>> {
    const { metrics } = await tools.send('Performance.getMetrics');
    return {
      ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])),
      at: performance.now() / 1000,
      all: await processSeconds(),
    };
  }
  await page.goto(link);
  await act(page, 5);
  const before = await read();
  await act(page, SECONDS);
  const after = await read();
  await page.close();
  const share = (name: string) => (100 * (after[name] - before[name])) / (after.at - before.at);
  return {
    main: share('ThreadTime'),
    script: share('ScriptDuration'),
    layout: share('RecalcStyleDuration') + share('LayoutDuration'),
    all: share('all'),
  };
}

async function repeated<T>(measure: () => Promise<T>) {
  const results: T[] = [];
  while (results.length < RUNS) results.push(await measure());
  return results;
}

function reportUnder(name: string, values: number[], unit: string, limit: number) {
  report(name, spread(values, unit, 2), { text: `under ${limit}`, met: median(values) < limit });
}

const JUST_DROP = '#/drop?questions=off&rival=none&timer=off&start=1';
for (const [name, link, act, motion, limit] of [
  ['Home', '#/', rest, 'no-preference', 2],
  ['Home in Calm', '#/', rest, 'reduce', 0.3],
  ['Tug of War', '#/tug?rival=scholar&seed=2&start=1', play, 'no-preference', 6],
  ['Broom Race', '#/race?rival=spirit&seed=2&start=1', play, 'no-preference', 6],
  [
    'Puck Drop',
    '#/drop?level=tables&rival=spirit&seed=2&start=1',
    (page, seconds) => play(page, seconds * 2),
    'no-preference',
    6,
  ],
] as const) {
  const costs = await repeated(() => costOf(link, act, motion));
  reportUnder(
    `${name}: main thread`,
    costs.map(({ main }) => main),
    '%',
    limit,
  );
  const [script, layout] = (['script', 'layout'] as const).map((part) =>
    median(costs.map((cost) => cost[part])).toFixed(1),
  );
  report(`${name}: of that, script; style and layout`, `${script} %; ${layout} %`);
  const all = costs.map((cost) => cost.all);
  if (name === 'Home') reportUnder(`${name}: all processes, of one core`, all, '%', 50);
  else report(`${name}: all processes, of one core`, spread(all, '%'));
}

for (const [name, link, keys] of [
  ['the full backdrop', '#/', 0],
  ['four pucks falling', JUST_DROP, 4],
] as const) {
  const rates = await repeated(async () => {
    const { page } = await newTab();
    await page.goto(link);
    await rest(page, 2);
    for (let key = 0; key < keys; key++) await page.keyboard.press('Enter');
    await rest(page, 0.5);
    return framesASecond(page, 2).finally(() => page.close());
  });
  report(`Frames with ${name}`, spread(rates, 'a second', 1), {
    text: '60',
    met: Math.round(median(rates)) >= 60,
  });
}

/** From the key's own time stamp to the end of the frame that paints its digit. */
async function keyDelays(game: string, rate: number, options = {}) {
  const { page, tools } = await newTab(options);
  await page.goto(`#/${game}?timer=off&start=1`);
  await page.locator('[data-testid="side-1"][data-active="true"]').waitFor();
  await tools.send('Emulation.setCPUThrottlingRate', { rate });
  await rest(page, 2);
  const delays = await page.evaluateHandle(() => {
    const found = [];
    let pressedAt = 0;
    addEventListener('keydown', ({ timeStamp }) => (pressedAt = timeStamp), true);
    const painted = () => found.push(performance.now() - pressedAt);
    // The first task after an animation frame follows that frame's paint.
    new MutationObserver(() =>
      requestAnimationFrame(() => scheduler.postTask(painted, { priority: 'user-blocking' })),
    ).observe(document.querySelector('[data-testid="side-1"] [data-testid="entry"]'), {
      childList: true,
      characterData: true,
      subtree: true,
    });
    return found;
  });
  const random = randomStream('keys');
  for (let press = 0; press < 60; press++) {
    await page.keyboard.press(press % 2 ? 'Backspace' : '7');
    await rest(page, between(random, [0.15, 0.25]));
  }
  const sorted = (await delays.jsonValue()).sort((a, b) => a - b);
  await page.close();
  return sorted[Math.ceil(sorted.length * 0.95) - 1];
}

for (const game of ['tug', 'race']) {
  reportUnder(
    `Key to painted digit in the ${game}, 95th percentile at 4× slowdown`,
    await repeated(() => keyDelays(game, 4)),
    'ms',
    50,
  );
}
// The slowdown keeps one core busy by itself. These tell its share from the backdrop's.
const inCalm = await repeated(() => keyDelays('tug', 4, { reducedMotion: 'reduce' }));
report('  the tug in Calm', spread(inCalm, 'ms'));
report('  the tug with no slowdown', spread(await repeated(() => keyDelays('tug', 1)), 'ms'));
await close();
