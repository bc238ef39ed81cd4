// Installs what a fresh clone lacks. Plain JavaScript, because it runs before any package is there.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { findChromium, findProgram } from './browser.js';

function run(command) {
  console.log(`> ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0;
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

function installPackages() {
  const stamp = 'node_modules/.package-lock.json';
  if (existsSync(stamp) && statSync(stamp).mtimeMs >= statSync('package-lock.json').mtimeMs) return;
  if (!run('npm ci --include=dev --ignore-scripts')) fail('The packages could not be installed.');
}

async function installBrowser() {
  if (findChromium()) return;
  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath())) return;
  const hasApt = process.getuid?.() === 0 && findProgram('apt-get');
  if (hasApt && run('apt-get update -qq && apt-get install -y -qq chromium')) return;
  if (run('npx playwright install chromium')) return;
  fail('No browser could be installed. Install Chromium or Chrome, or set CHROMIUM_PATH.');
}

installPackages();
if (process.argv.includes('--browser')) await installBrowser();
