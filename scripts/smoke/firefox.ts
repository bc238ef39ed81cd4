import puppeteer from 'puppeteer-core';
import { findProgram } from '../browser.js';
import type { Browser } from './browser.ts';

/** Playwright drives only its own build of Firefox. Puppeteer drives the ordinary one. */
export async function startFirefox(): Promise<Browser> {
  const executablePath = process.env.FIREFOX_PATH || findProgram('firefox', 'firefox-esr');
  if (!executablePath) {
    throw new Error('Firefox is not on PATH. Install firefox-esr, or set FIREFOX_PATH.');
  }
  const firefox = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  const page = await firefox.newPage();
  return {
    version: await firefox.version(),
    open: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    read: (expression) => page.evaluate(expression),
    type: (text) => page.keyboard.type(text),
    click: (selector) => page.click(selector),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot(),
    close: () => firefox.close(),
  };
}
