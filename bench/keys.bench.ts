// How soon a key shows on a slow device: with full scenery, in Calm and in the first release's Calm.
import { median } from '../src/core/numbers';
import { between, randomStream } from '../src/core/random';
import { solve } from '../tests/support/solve';
import { look, wait } from './child';
import { openChromium } from './chromium';
import { serveRelease } from './release';
import { report } from './report';

const RUNS = Number(process.env.RUNS ?? 5);
const SUMS = 3;
const KEYS_A_SUM = 20;
/** A quick child's. */
const THINKS_SECONDS = 1;
const MOST_OF_CALM = 1.25;

const released = await serveRelease();
const { host, newTab, close } = await openChromium();

/** From the key's own time stamp to the end of the frame that paints its digit. */
async function keyDelays(url: string, reducedMotion: 'reduce' | 'no-preference') {
  const { page, tools } = await newTab({ reducedMotion });
  await page.goto(url);
  const turn = page.locator('[data-testid="side-1"][data-active="true"]');
  await turn.waitFor();
  await tools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const delays = await page.evaluateHandle(() => {
    const found = [];
    let pressedAt: number | undefined;
    addEventListener(
      'keydown',
      ({ key, timeStamp }) => (pressedAt = key === 'Enter' ? undefined : timeStamp),
      true,
    );
    new MutationObserver(() => {
      const since = pressedAt;
      pressedAt = undefined;
      if (since === undefined) return;
      const painted = () => found.push(performance.now() - since);
      // The first task after an animation frame follows that frame's paint.
      requestAnimationFrame(() => scheduler.postTask(painted, { priority: 'user-blocking' }));
    }).observe(document.querySelector('[data-testid="side-1"] [data-testid="entry"]'), {
      childList: true,
      characterData: true,
      subtree: true,
    });
    return found;
  });
  const random = randomStream('keys');
  // With answers between the keys, so that the scenery is stirred as it is in play.
  for (let sum = 0; sum < SUMS; sum++) {
    await turn.waitFor();
    await wait(THINKS_SECONDS);
    for (let press = 0; press < KEYS_A_SUM; press++) {
      await page.keyboard.press(press % 2 ? 'Backspace' : '7');
      await wait(between(random, [0.15, 0.25]));
    }
    const [question] = await look(page);
    await page.keyboard.type(`${solve(question)}\n`, { delay: 200 });
    await wait(0.2);
  }
  const found: number[] = await delays.jsonValue();
  await page.close();
  if (found.length < SUMS * KEYS_A_SUM * 0.9) throw new Error(`Only ${found.length} keys showed.`);
  return found;
}

/** Over every run's keys: one run's is its fourth slowest key, which one hiccup decides. */
function slowest(delays: number[]) {
  return [...delays].sort((a, b) => a - b)[Math.ceil(delays.length * 0.95) - 1];
}

function shown(delays: number[]) {
  return `${slowest(delays).toFixed(0)} ms (median ${median(delays).toFixed(0)}, ${delays.length} keys)`;
}

for (const game of process.env.ONLY?.split(',') ?? ['tug', 'race']) {
  const link = `#/${game}?rival=scholar&timer=off&seed=2&start=1`;
  const [full, calm, before] = [[], [], []];
  for (let run = 0; run < RUNS; run++) {
    full.push(...(await keyDelays(host.url + link, 'no-preference')));
    calm.push(...(await keyDelays(host.url + link, 'reduce')));
    before.push(...(await keyDelays(released.url + link, 'reduce')));
  }
  report(`${game}: key to painted digit, 95th percentile at 4× slowdown`, shown(full), {
    text: `at most ${MOST_OF_CALM} times Calm`,
    met: slowest(full) <= MOST_OF_CALM * slowest(calm),
  });
  report('  in Calm', shown(calm), {
    text: 'no slower than the release’s',
    met: slowest(calm) <= slowest(before),
  });
  report('  in the first release’s Calm', shown(before));
}
await Promise.all([close(), released.stop()]);
