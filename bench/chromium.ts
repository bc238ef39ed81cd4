import { chromium, type BrowserContextOptions } from '@playwright/test';
import { launchOptions } from '../scripts/browser.js';
import { startHost } from '../tests/browser/support/host';

/** The production build on a static host, and a Chromium to open it at 1024×768. */
export async function openChromium() {
  const host = await startHost();
  const browser = await chromium.launch(launchOptions);
  return {
    host,
    browser,
    /** A tab with storage of its own, and its DevTools connection. */
    async newTab(options: BrowserContextOptions = {}) {
      const viewport = { width: 1024, height: 768 };
      const page = await browser.newPage({
        baseURL: host.url,
        viewport,
        serviceWorkers: 'block',
        ...options,
      });
      // tsx wraps named functions in this helper, also those that are sent to the page.
      await page.addInitScript('window.__name = (value) => value');
      return { page, tools: await page.context().newCDPSession(page) };
    },
    async close() {
      await browser.close();
      await host.stop();
    },
  };
}
