import type { Page } from '@playwright/test';
import { SILENT } from './silence';

/** Every key and value in the app's database, read past the app. */
export function storedEntries(page: Page) {
  return page.evaluate(
    () =>
      new Promise<[IDBValidKey, { format?: number; value?: unknown; events?: never[] }][]>(
        (resolve, reject) => {
          const opening = indexedDB.open('spooky-math');
          opening.onerror = () => reject(opening.error);
          opening.onsuccess = () => {
            const store = opening.result.transaction('store').objectStore('store');
            const [keys, values] = [store.getAllKeys(), store.getAll()];
            values.onsuccess = () =>
              resolve(keys.result.map((key, at) => [key, values.result[at]]));
            opening.result.close();
          };
        },
      ),
  );
}

/** The record's events of one kind, oldest first. */
export async function storedEvents(page: Page, kind: string) {
  return (await storedEntries(page))
    .flatMap(([, value]) => value?.events ?? [])
    .filter((event: { kind?: string }) => event?.kind === kind)
    .sort((a: { time: number }, b: { time: number }) => a.time - b.time);
}

/** Writes raw entries, as an earlier or later version might have. The app must have been opened. */
export function putEntries(page: Page, entries: [IDBValidKey, unknown][]) {
  return page.evaluate(
    (all) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('spooky-math');
        opening.onsuccess = () => {
          const writing = opening.result.transaction('store', 'readwrite');
          for (const [key, value] of all) writing.objectStore('store').put(value, key);
          writing.oncomplete = () => resolve(undefined);
          writing.onabort = () => reject(writing.error);
          opening.result.close();
        };
      }),
    entries,
  );
}

/** Opens the app once, and stores Guest's settings for the next load. Silent, unless they say. */
export async function storeSettings(page: Page, value: object) {
  await page.goto('#/');
  await page.getByRole('heading', { name: 'Spooky Math' }).waitFor();
  await putEntries(page, [['settings/guest', { format: 1, value: { ...SILENT, ...value } }]]);
  await page.reload();
}

/** Opens an empty page that shares the app's storage. It names an icon, or the browser would ask for one and log a 404. */
export async function leaveApp(page: Page) {
  const body = '<link rel="icon" href="data:,">';
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('blank');
}

/** A Map does not survive the trip to the page, so the page reads the file's text itself. */
export async function storeDatabase(page: Page, text: string) {
  await page.goto('#/history');
  await page.getByText('No matches yet').waitFor();
  await page.evaluate((json) => {
    const entries = JSON.parse(json, (_, value) => (value?.$map ? new Map(value.$map) : value));
    const opening = indexedDB.open('spooky-math');
    return new Promise((done) => {
      opening.onsuccess = () => {
        const store = opening.result.transaction('store', 'readwrite').objectStore('store');
        for (const [key, value] of entries) store.put(value, key);
        store.transaction.oncomplete = () => done(opening.result.close());
      };
    });
  }, text);
  await page.reload();
}

export const inOrder = (events) => [...events].sort((a, b) => (a.id < b.id ? -1 : 1));

/** Every read and write waits behind a long transaction, as on a slow disk. Gives the way to end it. */
export async function holdDisk(page: Page) {
  const hold = await page.evaluateHandle(
    () =>
      new Promise<{ isOver: boolean }>((resolve) => {
        const opening = indexedDB.open('spooky-math');
        opening.onsuccess = () => {
          const store = opening.result.transaction('store', 'readwrite').objectStore('store');
          const held = { isOver: false };
          const goOn = () => {
            resolve(held);
            if (!held.isOver) store.get('').onsuccess = goOn;
          };
          store.get('').onsuccess = goOn;
          opening.result.close();
        };
      }),
  );
  return () => hold.evaluate((held) => void (held.isOver = true));
}
