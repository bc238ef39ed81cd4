import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The first of these programs on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The machine's own Chromium, or undefined to let Playwright use the one it downloads. */
export function findChromium() {
  return process.env.CHROMIUM_PATH || findProgram(...NAMES);
}

export const launchOptions = { executablePath: findChromium(), args: ['--disable-quic'] };
