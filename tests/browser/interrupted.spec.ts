import type { Page } from '@playwright/test';
import { between, randomStream, wholeBetween } from '../../src/core/random';
import { soaking } from '../support/soak';
import { skipFor, skipTo, takeClockOf } from './support/clock';
import { button, link } from './support/desk';
import { historyOf } from './support/history';
import { answer, setHidden } from './support/play';
import { openProfile, plugOf } from './support/profile';
import { playAs, storeClass } from './support/pupils';
import { startSilent } from './support/silence';
import { storedEvents } from './support/stored';
import { expect, test, watchForFaults } from './support/test';

const GAMES = ['tug', 'race', 'drop', 'practice', 'check'];
const BLOWS = ['a second tab', 'a reload', 'Back', 'a kill', 'hiding', 'a pause'];
const FOR_TWO = ['tug', 'race', 'drop'];
const HOUR = 3600_000;

const CASES = soaking
  ? [1, 2].flatMap((seed) => GAMES.flatMap((game) => BLOWS.map((blow) => ({ game, blow, seed }))))
  : [{ game: GAMES[2], blow: 'a kill', seed: 1 }];

/** Ada is always right and Ben always wrong, so a tug is soon over. Gives the answers given. */
async function play(page: Page, most: number) {
  for (let given = 0; given < most; given++) {
    const found = await skipTo(page, '[data-testid="result"], .panel[data-active="true"]');
    if (found === 'result') return given;
    await answer(page, found === 'side-1' ? {} : { side: 2, wrong: true, by: 'mouse' });
  }
  return most;
}

for (const { game, blow, seed } of CASES) {
  test(`${game} is one line of history after ${blow} (seed ${seed})`, async ({ host }, info) => {
    const random = randomStream('interrupted', game, blow, seed);
    const faults = [];
    async function launch(later = 0) {
      const options = { reducedMotion: 'reduce', serviceWorkers: 'block' };
      const context = await openProfile(
        info.outputPath('profile'),
        host.url,
        options,
        blow === 'a kill',
      );
      await startSilent(context);
      await takeClockOf(context);
      await context.clock.setSystemTime(Date.now() + later);
      watchForFaults(context, host.url, faults);
      return context.pages()[0];
    }
    let page = await launch();
    await storeClass(page, ['Ada', 'Ben']);
    await playAs(page, 'Ada');
    await page.goto(`#/${game}?level=add10&timer=off&play=turns&seed=${seed}`);
    if (FOR_TWO.includes(game)) {
      await page.getByLabel('Player 2', { exact: true }).selectOption('Ben');
      await page.getByRole('radio', { name: /^Ben/ }).waitFor();
    }
    await button(page, 'Start').click();

    let given = await play(page, wholeBetween(random, [1, 3]));
    // Half the blows fall on the heels of OK.
    if (random() < 0.5) await skipFor(page, between(random, [0, 2500]));
    const first = page;
    /** An answer that was on its way to the disk may be lost to a kill, with its step. */
    let doubtful = 0;
    if (blow === 'a pause') await page.keyboard.press('Escape');
    if (blow === 'hiding') for (const hidden of [true, false]) await setHidden(page, hidden);
    if (blow === 'a reload') await page.reload();
    if (blow === 'Back') {
      await button(page, 'Back').click();
      if (game === 'check') await button(page, 'Yes, stop').click();
    }
    if (blow === 'a second tab') page = await page.context().newPage();
    if (blow === 'a kill') {
      await expect.poll(async () => (await storedEvents(page, 'answer')).length).toBeGreaterThan(0);
      const pullPlug = await plugOf(page.context());
      await pullPlug();
      page = await launch(HOUR);
      doubtful = 1;
    }

    const isStillOpen = ['a pause', 'hiding'].includes(blow);
    if (isStillOpen || (game !== 'check' && random() < 0.8)) {
      if (!isStillOpen && blow !== 'a reload') {
        await page.goto('#/');
        await link(page, 'Go on with your match').click();
      }
      await button(page, 'Resume').click();
      if (blow === 'a second tab') await expect(first.locator('.problem')).toContainText('tab');
      // After four answers a drop wants pucks dropped.
      given += await play(page, game === 'drop' ? 4 - given : wholeBetween(random, [1, 5]));
    }
    if (blow === 'a second tab') await first.goto('#/');

    for (const pupil of FOR_TWO.includes(game) ? ['Ada', 'Ben'] : ['Ada']) {
      await playAs(page, pupil);
      const lines = await historyOf(page);
      await expect(lines).toHaveCount(1);
      const answers = await storedEvents(page, 'answer');
      expect([given, given - doubtful]).toContain(answers.length);
      const own = answers.filter((one) => one['pupil'] === pupil);
      const tally = `${own.filter(({ right }) => right).length} of ${own.length} right`;
      if (game === 'check' || own.length === 0) await expect(lines).not.toContainText('right');
      else await expect(lines).toContainText(tally);
    }
    expect(faults).toEqual([]);
    await page.context().close();
  });
}
