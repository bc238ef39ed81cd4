import { expect, type Page, type Request } from '@playwright/test';
import { solve } from '../../../support/solve';
import { leaveApp } from '../stored';
import { DEVICE, NOW, WORDED, type Entry } from './school';
import { stagehand, type Quirk } from './stagehand';

export interface Stop {
  readonly name: string;
  /** What is quoted here as it is in every language. */
  readonly quoted?: RegExp;
}

export type Visitor = (stop: Stop) => Promise<void>;
export type Guide = Awaited<ReturnType<typeof guide>>;
export type Legs = Record<string, (tour: Guide) => Promise<void>>;

export const id = (testId: string) => `[data-testid="${testId}"]`;
export const withIcon = (name: string) => `button:has(.icon[style*="/${name}.svg"])`;
export const chip = (group: string, place: number) => `${group} .chip input >> nth=${place}`;

const LONGEST_MATCH_MS = 200_000;

/** Works the app by selectors alone, never by its words. Time passes only when it says so. */
export async function guide(page: Page, visit: Visitor) {
  let [loads, requests] = [0, 0];
  const loading = new Set<Request>();
  page.on('request', (request) => {
    if (!request.url().startsWith('http')) return;
    requests++;
    loading.add(request);
  });
  page.on('requestfinished', (request) => loading.delete(request));
  page.on('requestfailed', (request) => loading.delete(request));
  await page.addInitScript(stagehand, NOW);

  async function rest() {
    for (let seen = -1; seen !== requests || loading.size > 0;) {
      seen = loading.size > 0 ? -1 : requests;
      await page.evaluate(() => window['tour'].rest());
    }
  }

  async function see(selector: string) {
    await page.locator(selector).first().waitFor({ state: 'attached' });
    await rest();
  }

  async function tap(...selectors: string[]) {
    for (const selector of selectors) {
      await page.locator(selector).first().dispatchEvent('click');
      await rest();
    }
  }

  const run = (ms: number, until?: string): Promise<boolean> =>
    page.evaluate(([most, selector]) => window['tour'].run(most, selector), [ms, until]);

  async function runUntil(selector: string) {
    expect(await run(LONGEST_MATCH_MS, selector), `time brings ${selector}`).toBe(true);
  }

  /** Waits for a person's question, and answers it. False if the match ends first. */
  async function answer(right: boolean, side = 1) {
    const panel = `${id(`side-${side}`)}[data-active="true"]`;
    const text = await page.evaluate(
      async ([most, until, question]) => {
        if (!(await window['tour'].run(most, until))) throw new Error(`No ${until} came.`);
        return document.querySelector(question)?.textContent;
      },
      [LONGEST_MATCH_MS, `${panel}, ${id('result')}`, `${panel} ${id('question')}`] as const,
    );
    if (!text) return false;
    const card = WORDED.cards.find((one) => one.text === text);
    const choice = card?.choices?.[right ? card.right[0] : card.choices.length - 1];
    const typed = choice ? '' : String((card?.answer ?? solve(text)) + (right ? 0 : 1));
    const names = [...typed].map((key) => (key === '-' ? 'minus' : key)).concat('ok');
    await page.evaluate(
      async ([selector, wanted, keys]) => {
        const all = [...document.querySelectorAll<HTMLElement>(`${selector} .key`)];
        if (wanted) all.find((key) => key.textContent === wanted).click();
        else for (const name of keys) all.find((key) => key.dataset.key === name).click();
        await window['tour'].run(100);
      },
      [panel, choice, names] as const,
    );
    return true;
  }

  return {
    page,
    see,
    tap,
    run,
    runUntil,
    answer,

    /** Loads the app afresh, on a device that holds only these entries. */
    async open(route: string, entries: Entry[] = [], ...quirks: Quirk[]) {
      await leaveApp(page);
      await page.evaluate(
        ([all, setting]) => {
          sessionStorage.setItem('tour', setting);
          const opening = indexedDB.open('spooky-math');
          opening.onupgradeneeded = () => opening.result.createObjectStore('store');
          return new Promise((done) => {
            opening.onsuccess = () => {
              const store = opening.result.transaction('store', 'readwrite').objectStore('store');
              store.clear();
              for (const [key, value] of all) store.put(value, key);
              store.transaction.oncomplete = () => done(opening.result.close());
            };
          });
        },
        [[DEVICE, ...entries], JSON.stringify({ loads: ++loads, quirks })] as const,
      );
      loading.clear();
      await page.goto(`./#/${route}`);
      await see('main');
    },

    /** Follows a link, and shows its screen anew even if it is the present one. */
    async go(route: string) {
      await page.evaluate((hash) => {
        history.pushState(null, '', hash);
        dispatchEvent(new HashChangeEvent('hashchange'));
      }, `#/${route}`);
      await see('main');
    },

    async fill(selector: string, text: string) {
      await page.locator(selector).first().fill(text);
      await rest();
    },

    async select(selector: string, value: string) {
      await page.locator(selector).first().selectOption(value);
      await rest();
    },

    async unfold(selector: string) {
      await see(selector);
      await page
        .locator(selector)
        .evaluateAll((all) => all.forEach((details) => details.setAttribute('open', '')));
      await rest();
    },

    /** `shows` is what must be on the screen, so that a stop cannot quietly miss its state. */
    async stop(name: string, shows: string, quoted?: RegExp) {
      await see(shows);
      await visit({ name, quoted });
    },

    /** For stops that only one size of screen has. */
    async atSize(width: number, height: number, stops: () => Promise<void>) {
      const before = page.viewportSize();
      await page.setViewportSize({ width, height });
      await stops();
      await page.setViewportSize(before);
    },
  };
}
