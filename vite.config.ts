import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';
import solid from 'vite-plugin-solid';
import { contentSecurityPolicy } from './scripts/build/policy.ts';

/** Schools keep old tablets. */
const BROWSERS = ['safari15.4', 'chrome97', 'firefox98'];

const manifest = JSON.parse(readFileSync('manifest.webmanifest', 'utf8')) as ManifestOptions;

export default defineConfig({
  base: './',
  build: {
    target: BROWSERS,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
  },
  plugins: [
    solid(),
    contentSecurityPolicy(),
    VitePWA({
      manifest,
      strategies: 'injectManifest',
      srcDir: 'src/platform/offline',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['**/*.{html,js,css,woff2,mp3,svg,png}'],
      },
    }),
  ],
});
