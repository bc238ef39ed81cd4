import type { Page } from '@playwright/test';
import { side, turnComes } from './support/play';
import { playAs, storeClass } from './support/pupils';
import { expect, test } from './support/test';

/** A headless browser has no voice. The first of these would send the text away. */
function giveVoices() {
  const voices = [false, true].map((localService) => ({ lang: 'en-GB', localService }));
  const said = (window['said'] = []);
  // The real one takes only a real voice.
  Object.defineProperty(SpeechSynthesisUtterance.prototype, 'voice', {
    writable: true,
    value: null,
  });
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    speak: ({ text, voice }) => said.push(voice.localService ? text : 'sent away'),
  });
}

const takeSaid = (page: Page) => page.evaluate<string[]>('said.splice(0)');
const lastSaid = (page: Page) => page.evaluate<string>('said.at(-1)');

async function practise(page: Page, level: string) {
  await page.goto(`#/practice?level=${level}&start=1`);
  await turnComes(page);
}

test('a pupil who asks has questions and Show me read aloud, and a classmate does not', async ({
  page,
}) => {
  await page.addInitScript(giveVoices);
  await storeClass(page, ['Ada', 'Ben']);
  await playAs(page, 'Ada');
  await page.goto('#/settings');
  const setting = page.getByRole('group', { name: 'Read questions aloud' });
  await setting.getByRole('radio').nth(1).check({ force: true });
  await practise(page, 'add10');
  await expect.poll(() => lastSaid(page)).toMatch(/\d+ (plus|minus|take away) \d+/);
  await takeSaid(page);
  await side(page).getByRole('button', { name: 'Show me' }).click();
  await expect.poll(() => lastSaid(page)).toMatch(/Start with \d/);

  await playAs(page, 'Ben');
  await takeSaid(page);
  await practise(page, 'add10');
  expect(await takeSaid(page)).toEqual([]);
  await page.goto('#/');
  await practise(page, 'count5');
  await expect.poll(() => lastSaid(page)).toMatch(/How many/);
  const things = await side(page).getByTestId('countable').count();
  await side(page)
    .locator('.key', { hasNotText: `${things}` })
    .first()
    .click();
  await expect.poll(() => lastSaid(page)).toBe(`The answer is ${things}.`);
  await expect(side(page).getByTestId('correction')).toHaveText(`The answer is ${things}.`);
});
