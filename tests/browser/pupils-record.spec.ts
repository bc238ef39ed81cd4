import type { Page } from '@playwright/test';
import { soakUnless } from '../support/soak';
import { skipTo } from './support/clock';
import { key, side, turnComes } from './support/play';
import { playAs, storeClass } from './support/pupils';
import { storedEvents } from './support/stored';
import { expect, test } from './support/test';

/** Each child's one wrong answer, which no rival gives: it shows whose an answer really was. */
const SIGNATURES = { Ada: '777', Ben: '888' };

async function sign(page: Page, number: number, entry: string) {
  for (const name of [...entry, 'OK']) await key(side(page, number), name).click();
}

for (const [game, play] of [
  ['tug', 'turns'],
  ['tug', 'live'],
  ['race', ''],
  ['drop', ''],
]) {
  test(`each answer is recorded under the child who gave it: ${game} ${play}${soakUnless(play === 'live')}`, async ({
    page,
  }) => {
    await storeClass(page, ['Ada', 'Ben']);
    await playAs(page, 'Ada');
    const link = `#/${game}?level=add10&timer=off${play && `&play=${play}`}`;
    const given: string[] = [];
    const answerAs = async (number: number, name: keyof typeof SIGNATURES) => {
      for (let left = game === 'drop' ? 4 : 1; left > 0; left--) {
        expect(await turnComes(page, number)).toBe(true);
        const takesTurns = game === 'drop' || play === 'turns';
        if (takesTurns) await page.keyboard.type(`${SIGNATURES[name]}\n`);
        else await sign(page, number, SIGNATURES[name]);
        given.push(`${name} ${SIGNATURES[name]}`);
        await expect.poll(() => storedEvents(page, 'answer')).toHaveLength(given.length);
      }
    };

    await page.goto(`${link}&rival=scholar&start=1`);
    await answerAs(1, 'Ada');
    await skipTo(page, '[data-testid=side-2] [data-verdict]');

    await page.goto(link);
    await page.getByLabel('Player 2', { exact: true }).selectOption('Ben');
    await page.getByRole('radio', { name: /^Ben/ }).waitFor();
    await page.getByRole('button', { name: 'Start' }).click();
    await answerAs(1, 'Ada');
    await answerAs(2, 'Ben');
    expect(
      (await storedEvents(page, 'answer')).map(({ pupil, entry }) => `${pupil} ${entry}`),
    ).toEqual(given);
  });
}
