// Renders the install icons from public/favicon.svg: `npx tsx scripts/app-icons.ts`.
// It needs pngquant, whose palettes make them a fraction of the size, and zopflipng, which packs them tighter.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './browser.js';

interface AppIcon {
  file: string;
  size: number;
  /** Set where the system cuts its own shape: the tile is square and the picture this much smaller. */
  pictureScale?: number;
}

const ICONS: AppIcon[] = [
  { file: 'icon-192.png', size: 192 },
  { file: 'icon-512.png', size: 512 },
  // A mask may keep only the central circle, 80% of the width.
  { file: 'icon-maskable-512.png', size: 512, pictureScale: 0.7 },
  { file: 'apple-touch-icon.png', size: 180, pictureScale: 0.94 },
];

/** The picture has about ten flat colours, and the rest smooth its edges. */
const PALETTE = ['24', '--nofs', '--speed', '1', '--strip'];

const favicon = readFileSync('public/favicon.svg', 'utf8');
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage();
  for (const { file, size, pictureScale } of ICONS) {
    const fullBleed = pictureScale
      ? `#tile { rx: 0 } #picture { transform: scale(${pictureScale}); transform-origin: center }`
      : '';
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(
      `<style>svg { position: fixed; inset: 0; width: 100%; height: 100% } ${fullBleed}</style>${favicon}`,
    );
    await page.screenshot({ path: `public/${file}`, omitBackground: true });
    execFileSync('pngquant', [...PALETTE, '--force', '--ext', '.png', `public/${file}`]);
    execFileSync('zopflipng', ['-y', '-m', '--filters=0meb', `public/${file}`, `public/${file}`]);
  }
} finally {
  await browser.close();
}
