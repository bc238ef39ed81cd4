import type { Page } from '@playwright/test';
import Papa from 'papaparse';
import { readFolder } from '../../scripts/build/folders';
import { LANGUAGES } from '../../src/language/list';
import { soakUnless } from '../support/soak';
import { button, downloadBy } from './support/desk';
import { letteringFaults } from './support/lettering';
import { expectAccessible } from './support/looks';
import { answer, goOffline, playToTheEnd, side, turnComes } from './support/play';
import { storeClass } from './support/pupils';
import { leaveApp, putEntries, storedEvents } from './support/stored';
import { expect, INSTALLED, NEW_DEVICE, test } from './support/test';
import { answered } from './support/tour/school';

const TAGS = LANGUAGES.map(({ tag }) => tag);
const messagesOf = (folder: string): Record<string, string> =>
  Object.assign({}, ...Object.values(readFolder(folder)));
const WORDS = Object.fromEntries(
  TAGS.map((tag) => [tag, { ...messagesOf('en'), ...messagesOf(tag) }]),
);

const html = (page: Page) => page.locator('html');
const question = (page: Page) => side(page).getByTestId('question');
const slot = (key: string, value: unknown): [string, unknown] => [key, { format: 1, value }];

async function pick(page: Page, name: string) {
  await page.goto('#/pupils');
  await button(page, name).click();
  await page.locator('.home-levels').waitFor();
}

test.describe('with the server stopped', () => {
  test.use(INSTALLED);

  async function playIn(page: Page, tag: string) {
    const words = WORDS[tag];
    await page.goto(`#/tug?lang=${tag}&level=tables&rival=ghost&timer=off&seed=1&start=1`);
    await expect(html(page)).toHaveAttribute('lang', tag);
    await playToTheEnd(page);
    await expect(page.getByTestId('result')).toHaveAttribute('data-winner', '1');

    await page.goto('#/help?sum=3/5%2B1/4&entry=4/9');
    const help = page.getByTestId('help');
    await expect(help).toHaveAttribute('data-mistake', /./);
    while ((await help.getAttribute('data-asking')) !== 'true')
      await button(page, words['help.next']).click();
    await page.keyboard.type('17/20\n');
    await expect(button(page, words['help.done'])).toBeFocused();

    await page.goto('#/report');
    const { length } = await storedEvents(page, 'answer');
    await expect(page.getByTestId('report-summary')).toHaveAttribute('data-answers', `${length}`);
    await expect(button(page, words['report.summaryCsv'])).toBeVisible();
  }

  test('each language has a match, Show me and the report @soak', async ({ page, host }) => {
    await goOffline(page, host);
    for (const tag of TAGS) await test.step(tag, () => playIn(page, tag));
  });

  test('two pupils each get their own language, in the class’s notation', async ({
    page,
    host,
  }) => {
    await storeClass(page, ['Olha', 'Samir']);
    await putEntries(page, [slot('language', { lang: 'de' })]);
    await page.reload();
    await goOffline(page, host);
    for (const [name, own] of Object.entries({ Olha: 'Українська', Samir: 'العربية' })) {
      await pick(page, name);
      await expect(html(page)).toHaveAttribute('lang', 'de');
      await page.goto('#/settings');
      await page.getByRole('radio', { name: own }).check();
      await expect(html(page)).not.toHaveAttribute('lang', 'de');
    }
    await page.reload();
    for (const [name, tag] of Object.entries({ Olha: 'uk', Samir: 'ar' })) {
      await pick(page, name);
      await expect(html(page)).toHaveAttribute('dir', tag === 'ar' ? 'rtl' : 'ltr');
      await expect(page.getByRole('link', { name: WORDS[tag]['common.history'] })).toBeVisible();
      await page.goto('#/practice?tables=7&ops=div&start=1');
      await turnComes(page);
      await expect(question(page)).toHaveText(/^\d+ : \d+$/);
      await answer(page);
    }
    await expectAccessible(page);
    await expect
      .poll(() => storedEvents(page, 'answer'))
      .toMatchObject(
        ['Olha', 'Samir'].map((pupil) => ({
          pupil,
          right: true,
          question: expect.stringMatching(/^\d+ ÷ \d+$/),
        })),
      );
  });
});

test('tablets in three languages merge into the same facts, and a CSV has numbers @soak', async ({
  page,
}) => {
  const backups = [];
  const asked = [];
  for (const lang of ['de', 'ar-EG', 'en-GB']) {
    await page.goto(`#/practice?lang=${lang}&level=decimal-add&seed=1&start=1`);
    await turnComes(page);
    asked.push(await question(page).textContent());
    await page.keyboard.type('0,01\n');
    await expect(side(page).getByTestId('correction')).toBeVisible();
    await page.goto('#/backup');
    backups.push(await downloadBy(page, WORDS[lang.replace('-EG', '')]['common.saveBackup']));
    // From here on it is another tablet.
    await leaveApp(page);
    await page.evaluate(
      () => new Promise((gone) => (indexedDB.deleteDatabase('spooky-math').onsuccess = gone)),
    );
  }
  expect(new Set(asked).size).toBe(3);

  await page.goto('#/backup?lang=fr');
  await page.getByTestId('backup-files').setInputFiles(backups);
  await button(page, WORDS.fr['merge.merge']).click();
  await page.locator('.task-done').waitFor();
  await page.goto('#/report');
  await expect(page.getByTestId('report-summary')).toHaveAttribute('data-answers', '3');
  await expect(page.getByTestId('missed-fact')).toHaveCount(1);
  await expect(page.getByTestId('missed-fact')).toContainText(/\d,\d/);

  const { buffer } = await downloadBy(page, WORDS.fr['report.answersCsv']);
  const { data } = Papa.parse<string[]>(String(buffer).trim(), { delimiter: ';' });
  const facts = data.slice(1).map((row) => [row[4], row[7]]);
  expect(facts).toEqual(Array(3).fill([asked[2], '0,01']));
});

for (const locale of TAGS.filter((tag) => !tag.startsWith('en'))) {
  test.describe(() => {
    test.use({ locale });

    test(`${locale} is one more request, and English never shows${soakUnless(locale === 'uk')}`, async ({
      page,
    }) => {
      let release: () => void;
      const held = new Promise<void>((resolve) => (release = resolve));
      const fetched: string[] = [];
      page.on('request', (request) => fetched.push(request.url()));
      await page.route('**/words-*', (route) => held.then(() => route.continue()));
      await page.addInitScript(() => {
        window['seen'] = '';
        new MutationObserver(() => (window['seen'] += document.body?.innerText ?? '')).observe(
          document,
          { subtree: true, childList: true, attributes: true, characterData: true },
        );
      });
      await Promise.all([
        page.waitForRequest('**/words-*'),
        page.goto('#/', { waitUntil: 'commit' }),
      ]);
      // Longer than home waits for the database.
      await page.clock.runFor(5000);
      expect(await page.evaluate(() => document.body.innerText.trim())).toBe('');
      release();
      await expect(page.getByRole('link', { name: WORDS[locale]['common.history'] })).toBeVisible();
      expect(await page.evaluate(() => window['seen'])).not.toMatch(/History|Tug of War/);
      expect(fetched.filter((url) => /words-|cyrillic|arabic/.test(url))).toHaveLength(1);
    });
  });
}

test('every letter of a language is in each font that it is drawn in', async ({ page }) => {
  for (const tag of TAGS) {
    await page.goto(`#/?lang=${tag}`);
    await expect(html(page)).toHaveAttribute('lang', tag);
    const text = Object.values(WORDS[tag]).join('') + (tag === 'ar' ? '٠١٢٣٤٥٦٧٨٩' : '');
    await page.evaluate(
      (letters) => {
        document.querySelector('aside')?.remove();
        const aside = document.body.appendChild(document.createElement('aside'));
        aside.style.cssText = 'position: fixed; inset: 0';
        for (const font of ['title', 'button', 'flavour', 'plain']) {
          const line = aside.appendChild(document.createElement('p'));
          Object.assign(line, { textContent: letters, style: `font-family: var(--font-${font})` });
        }
      },
      [...new Set(text)].join(' '),
    );
    expect.soft(await letteringFaults(page), tag).toEqual([]);
  }
});

test('a sum keeps its order inside an Arabic sentence, and the keypad does not mirror', async ({
  page,
}) => {
  /** Each sum on the screen, as it is spelt and as its characters stand from left to right. */
  const sumsDrawn = () =>
    page.locator('main').evaluate((main) => {
      const range = document.createRange();
      const characters: { character: string; x: number }[] = [];
      const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
      for (let text: Text; (text = texts.nextNode() as Text);) {
        if (text.parentElement.closest('.unseen')) continue;
        for (const { 0: character, index } of text.data.matchAll(/\P{Cf}/gu)) {
          range.setStart(text, index);
          range.setEnd(text, index + 1);
          characters.push({ character, x: range.getBoundingClientRect().x });
        }
        if (!text.nextSibling) characters.push({ character: '|', x: 0 });
      }
      const spelt = characters.map(({ character }) => character).join('');
      return [...spelt.matchAll(/\p{Nd}+(?: [−×÷+=] \p{Nd}+)+/gu)].map(({ 0: sum, index }) => {
        const drawn = characters.slice(index, index + sum.length).sort((a, b) => a.x - b.x);
        return [sum, drawn.map(({ character }) => character).join('')];
      });
    });

  for (const lang of ['ar-EG', 'ar-MA']) {
    const sums = [];
    await page.goto(`#/help?lang=${lang}&sum=62-27&entry=45`);
    const help = page.getByTestId('help');
    await expect(help).toContainText(lang === 'ar-EG' ? '٦٢' : '62');
    while ((await help.getAttribute('data-asking')) !== 'true') {
      sums.push(...(await sumsDrawn()));
      await button(page, WORDS.ar['help.next']).click();
    }
    const [one, three] = await Promise.all(
      [1, 3].map((key) => page.locator(`.key[data-key="${key}"]`).boundingBox()),
    );
    expect(one.x).toBeLessThan(three.x);
    // A sentence that is plain text, with no markup around its sum.
    await page.goto('#/help?sum=62-27*(');
    await page.getByRole('alert').first().waitFor();
    sums.push(...(await sumsDrawn()));
    expect(new Set(sums.map(([sum]) => sum)).size).toBeGreaterThan(3);
    expect(sums.filter(([spelt, drawn]) => spelt !== drawn)).toEqual([]);
  }
});

test('in Arabic Back points right, and a shove to the left still points left', async ({ page }) => {
  await page.goto('#/drop?lang=ar&questions=off&rival=none&start=1');
  const arrowIn = (holder: string) => page.locator(`${holder} [data-icon="back"]`).first();
  await expect(arrowIn('.drop-hand')).toHaveCSS('transform', /^matrix\(1,/);
  await expect(arrowIn('.match')).toHaveCSS('transform', /^matrix\(-1,/);
});

test('an AZERTY keyboard types digits without Shift', async ({ page }) => {
  await page.goto('#/practice?lang=fr&level=decimal-add&start=1');
  await turnComes(page);
  const keyboard = await page.context().newCDPSession(page);
  for (const [key, code] of Object.entries({ '-': 'Digit6', ',': 'KeyM', é: 'Digit2' }))
    await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
  await expect(side(page).getByTestId('entry')).toHaveText('6,2');
});

test('a parent’s page is in the child’s language, and the desk stays in the teacher’s', async ({
  page,
}) => {
  const names = ['Ada', 'Samir'];
  await storeClass(
    page,
    names,
    names.map((name) => answered(name, 0, '7 × 8', 56)),
  );
  await putEntries(page, [slot('settings/Samir', { lang: 'ar' })]);
  await page.goto('#/paper');
  const sheetOf = (name: string) => page.getByTestId('sheet').filter({ hasText: name });
  await expect(sheetOf('Samir')).toHaveText(/^[^a-z]*(?:(?:Samir|Spooky Math)[^a-z]*)+$/i);
  await expect(sheetOf('Samir').locator('[lang="ar"]')).toHaveAttribute('dir', 'rtl');
  await expect(sheetOf('Ada')).not.toHaveText(/\p{sc=Arabic}/u);
  await expect(html(page)).toHaveAttribute('lang', 'en-GB');
});

test('outside England the Tables Check is a plain timed check', async ({ page }) => {
  for (const lang of ['en-GB', 'en-US', 'de']) {
    await page.goto(`#/check?lang=${lang}`);
    const code = lang === 'en-GB' ? 'game.check.blurb' : 'game.check.plainBlurb';
    await expect(page.getByText(WORDS[lang][code])).toBeVisible();
  }
});

test.describe(() => {
  test.use({ ...NEW_DEVICE, locale: 'es-MX' });

  test('a question is read aloud by a voice of the language and region', async ({ page }) => {
    await page.addInitScript(() => {
      const voices = ['en-GB', 'es-ES', 'es-MX'].map((lang) => ({ lang, localService: true }));
      window['said'] = [];
      window.SpeechSynthesisUtterance = function (text) {
        this.text = text;
      } as never;
      speechSynthesis.getVoices = () => voices as never;
      speechSynthesis.speak = ({ lang, text }) => window['said'].push(`${lang}: ${text}`);
    });
    await page.goto('#/practice?level=add5&seed=1&start=1');
    await turnComes(page);
    await expect.poll(() => page.evaluate(() => window['said'].at(-1))).toMatch(/^es-MX: .*¿Cuánt/);
  });
});
