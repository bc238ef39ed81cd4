import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { soakUnless } from '../support/soak';
import { watchForEnglish } from './support/english';
import { expect, INSTALLED, REAL_TIME, test } from './support/test';
import { LEGS, walk } from './support/tour';

// The tour brings a clock of its own.
test.use({ ...REAL_TIME, timezoneId: 'UTC', permissions: ['clipboard-write'] });

test('the search for English finds it in the ordinary build', async ({ page }) => {
  const takeEnglish = await watchForEnglish(page);
  await page.goto('#/settings');
  await page.locator('.toggle').first().waitFor();
  // A text, an accessible name and the tab's title.
  const expected = ['Daylight', 'Mute', await page.title()];
  expect(await takeEnglish()).toEqual(expect.arrayContaining(expected));
});

test.describe('a pseudo-language leaves no English', () => {
  // In one worker, so that it is built once.
  test.describe.configure({ mode: 'default' });
  let build = '';

  test.beforeAll(async () => {
    build = test.info().outputPath('build');
    const config = 'tests/browser/support/pseudo-language.config.ts';
    const vite = 'node_modules/vite/bin/vite.js';
    await promisify(execFile)(process.execPath, [vite, 'build', '-c', config, '--outDir', build]);
  });

  for (const leg of LEGS) {
    test.describe(() => {
      if (leg === 'installed') test.use(INSTALLED);
      if (leg === 'devices') test.use({ expectedFaults: /Ωχ|ERR_FAILED|dynamically imported/ });

      test(leg + soakUnless(leg === 'routes'), async ({ page, host }) => {
        host.deploy(build);
        const takeEnglish = await watchForEnglish(page);
        await walk(page, leg, async ({ name, quoted }) => {
          expect.soft(await takeEnglish(quoted), name).toEqual([]);
        });
      });
    });
  }
});
