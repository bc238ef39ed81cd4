// Puck Drop in the production build in Chromium: the cost of a frame, redraws and memory.
import type { Page } from '@playwright/test';
import { median } from '../src/core/numbers';
import {
  ALONE,
  board,
  count,
  countPaints,
  dropAll,
  JUST_DROP,
  openFrozen,
  skipToResult,
  skipUntil,
  startWith,
} from '../tests/browser/drop-hands';
import { openChromium } from './chromium';
import { report, spread } from './report';

const RUNS = 3;
const MATCHES = 50;
const STILL_SECONDS = 3;

const { newTab, close } = await openChromium();

const until = (page: Page, condition: string) =>
  page.locator(`[data-testid="board"]${condition}`).waitFor({ state: 'attached' });

async function releaseFour(page: Page) {
  for (const arrow of ['ArrowLeft', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) {
    for (let press = 0; press < 3; press++) await page.keyboard.press(arrow);
    await page.keyboard.press('Enter');
  }
  await until(page, '[data-held="0"]');
}

/** Four people take their turns in real time, with the full backdrop. The last is measured. */
async function fourOnTwelve() {
  const { page, tools } = await newTab();
  const paints = await countPaints(page);
  // The thread's own clock, which other programs on the machine do not advance.
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function during(seconds: number) {
    const read = async () => {
      const { metrics } = await tools.send('Performance.getMetrics');
      return {
        ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])),
        ...(await paints()),
      } as Record<string, number>;
    };
    const before = await read();
    await page.waitForTimeout(seconds * 1000);
    const after = await read();
    return (name: string) => after[name] - before[name];
  }

  await page.goto(`${JUST_DROP}&rival=none`);
  await startWith(page, 'friend', 'friend', 'friend');
  for (let turn = 0; turn < 3; turn++) {
    await releaseFour(page);
    await until(page, '[data-held="4"]');
  }
  await page.waitForTimeout(5000);
  const still = await during(STILL_SECONDS);
  await releaseFour(page);
  // The fourth puck has left the queue after this, and the first is still far from landing.
  await page.waitForTimeout(500);
  const falling = await during(1.5);
  const stillFalling = await count(page, 'falling');
  await page.close();
  if (stillFalling !== 4)
    throw new Error(`Only ${stillFalling} pucks fell throughout the measurement.`);
  return {
    scriptMs: (1000 * falling('ScriptDuration')) / falling('moving'),
    frames: falling('moving') / falling('Timestamp'),
    busy: (100 * falling('TaskDuration')) / falling('Timestamp'),
    stillBusy: (100 * still('TaskDuration')) / still('Timestamp'),
    redraws: still('moving') + still('wood'),
  };
}

/** The size of Rapier's memory after each of many matches. */
async function memoryOverMatches() {
  const { page } = await newTab({ reducedMotion: 'reduce' });
  await page.addInitScript(`{
    const real = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...all) => {
      const made = await real(...all);
      window.rapierMemory = (made.instance ?? made).exports.memory;
      return made;
    };
  }`);
  await openFrozen(page, ALONE);
  const sizes: number[] = [];
  while (sizes.length < MATCHES) {
    await skipUntil(
      page,
      async () => (await board(page).isVisible()) && (await count(page, 'held')) === 4,
    );
    await dropAll(page);
    await skipToResult(page);
    sizes.push(await page.evaluate<number>('rapierMemory.buffer.byteLength'));
    await page.getByRole('button', { name: 'Play again' }).click();
  }
  await page.close();
  return sizes;
}

try {
  const runs: Awaited<ReturnType<typeof fourOnTwelve>>[] = [];
  while (runs.length < RUNS) runs.push(await fourOnTwelve());
  const all = (key: keyof (typeof runs)[number]) => runs.map((run) => run[key]);
  report('Script a frame, four pucks falling on twelve', spread(all('scriptMs'), 'ms', 2), {
    text: 'under 2 ms',
    met: median(all('scriptMs')) < 2,
  });
  report('Pictures of the board a second, meanwhile', spread(all('frames'), 'a second'));
  report('Main thread, meanwhile', spread(all('busy'), '%', 1));
  report('Main thread, aiming over twelve still pucks', spread(all('stillBusy'), '%', 1));
  const redraws = Math.max(...all('redraws'));
  report(`Redraws in ${STILL_SECONDS} s while nothing moves`, String(redraws), {
    text: 'none',
    met: redraws === 0,
  });

  const sizes = await memoryOverMatches();
  const [first, last] = [sizes[0], sizes[MATCHES - 1]];
  report(
    `WebAssembly memory after match 1 and match ${MATCHES}`,
    `${first / 1024} and ${last / 1024} KiB`,
    {
      text: 'flat',
      met: last === first,
    },
  );
} finally {
  await close();
}
