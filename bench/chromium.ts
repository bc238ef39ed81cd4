import { chromium, type BrowserContext, type BrowserContextOptions } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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

/** The same, for devices whose storage is on disk: a tab's own is only in memory, and quicker. */
export async function openDevices() {
  const host = await startHost();
  const folder = mkdtempSync(join(tmpdir(), 'spooky-math-'));
  const contexts: BrowserContext[] = [];
  return {
    host,
    /** Removed on closing. */
    folder,
    /** `script` runs first in every page. */
    async newDevice(script: string) {
      const profile = mkdtempSync(join(folder, 'profile-'));
      const context = await chromium.launchPersistentContext(profile, {
        ...launchOptions,
        baseURL: host.url,
        reducedMotion: 'reduce',
        serviceWorkers: 'block',
      });
      contexts.push(context);
      const page = await context.newPage();
      await page.addInitScript(script);
      const discard = () => context.close().then(() => rmSync(profile, { recursive: true }));
      return { page, discard };
    },
    async close() {
      for (const context of contexts) await context.close();
      await host.stop();
      rmSync(folder, { recursive: true });
    },
  };
}
