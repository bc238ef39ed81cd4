// A cold start on a slow device and network, against a page that is one static button.
import { median } from '../src/core/numbers';
import { openChromium } from './chromium';
import { report, spread } from './report';

const RUNS = 15;
const { host, newTab, close } = await openChromium();
host.intercept = (path, response) =>
  path === '/button.html' &&
  Boolean(
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end('<!doctype html><button class="level">Play</button>'),
  );

/** From the start of navigation to just after the first frame that holds a working level button. */
async function usableAfter(path: string) {
  const { page, tools } = await newTab({ serviceWorkers: 'allow' });
  await tools.send('Network.enable');
  const throughput = 1.6e6 / 8;
  await tools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: throughput,
    uploadThroughput: throughput,
  });
  await tools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('button.level')) return;
      observer.disconnect();
      requestAnimationFrame(() =>
        scheduler.postTask(() => console.info(performance.now()), { priority: 'user-blocking' }),
      );
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  // The new tab's own start-up is not the page's.
  await page.waitForTimeout(1000);
  const said = page.waitForEvent('console', (message) => message.type() === 'info');
  await page.goto(path, { waitUntil: 'commit' });
  const ms = Number((await said).text());
  await page.close();
  return ms;
}

const [button, home] = [[], []];
for (let run = 0; run < RUNS; run++) {
  button.push(await usableAfter('button.html'));
  home.push(await usableAfter('./'));
}
await close();

const later = median(home) - median(button);
report('One static button, at 4× slowdown, 1.6 Mbit/s and 150 ms', spread(button, 'ms'));
report('Home usable, cold', spread(home, 'ms'));
report('Home after the button', `${later.toFixed(0)} ms`, {
  text: 'at most 250 ms',
  met: later <= 250,
});
