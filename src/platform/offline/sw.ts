import { cacheNames, clientsClaim, setCacheNameDetails } from 'workbox-core';
import {
  addPlugins,
  getCacheKeyForURL,
  precacheAndRoute,
  type PrecacheEntry,
} from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;

const files = self.__WB_MANIFEST as PrecacheEntry[];
const isPage = (url: string): boolean => new URL(url, location.href).pathname.endsWith('.html');

/** Some hosts answer a missing file with their front page, which must not be kept as a script. */
function isGenuine(url: string, response: Response): boolean {
  return response.ok && (isPage(url) || !response.headers.get('content-type')?.includes('html'));
}

/** Fetches whatever the cache has lost, and says whether it now holds every file. */
async function makeWhole(): Promise<boolean> {
  const cache = await caches.open(cacheNames.precache);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const restore = async ({ url }: PrecacheEntry): Promise<void> => {
    const key = getCacheKeyForURL(url) ?? url;
    if (held.has(key)) return;
    const response = await fetch(url, { cache: 'reload' });
    if (!isGenuine(url, response)) throw new Error(`The host does not have ${url}.`);
    // A copy, because a redirected response cannot answer a navigation.
    await cache.put(key, new Response(await response.blob(), response));
  };
  // The page goes last: if the host has moved on to a new version, old scripts fail first.
  await Promise.all(files.filter(({ url }) => !isPage(url)).map(restore));
  await Promise.all(files.filter(({ url }) => isPage(url)).map(restore));
  return true;
}

setCacheNameDetails({ prefix: 'spooky-math' });
addPlugins([
  {
    cacheWillUpdate: async ({ request, response }) =>
      isGenuine(request.url, response) ? response : null,
  },
]);
// Links that pass through other apps pick up query strings; none of them means anything here.
precacheAndRoute(files, { ignoreURLParametersMatching: [/./] });
clientsClaim();

self.addEventListener('message', (event) => {
  const { type } = (event.data ?? {}) as { type?: string };
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (type !== 'MAKE_WHOLE') return;
  event.waitUntil(
    makeWhole()
      .catch(() => false)
      .then((whole) => event.ports[0]?.postMessage(whole)),
  );
});
