import { id, withIcon, type Guide, type Legs } from './guide';
import { added, backupOf, slot, type Entry } from './school';

const NOTICE = id('notice');
const MUTE = withIcon('sound-on');
const PARAMETERS =
  'tables ops level code rival play timer rounds questions bell negatives missing seed start resume';
/** What a link is written in: a parameter's name, or values with commas between them. */
const LINK_WORDS = new RegExp(
  `[\\w-]+(, ?[\\w-]+)+|\\b(${PARAMETERS.replaceAll(' ', '|')}|set|off)\\b`,
  'g',
);
/** The small print under our own explanation, for whoever mends the host. */
const BROWSER_DETAIL = /^Failed to fetch dynamically imported module: \S+$/g;

async function links(tour: Guide) {
  await tour.open('404');
  await tour.stop('no such screen', NOTICE);
  await tour.open(`tug?${PARAMETERS.replace(/\w+ ?/g, (name) => `${name.trim()}=ω&`)}set=`);
  await tour.stop('every parameter is wrong', '.problem >> nth=15', LINK_WORDS);
  await tour.go('race?set=Χαμένο&rival=ω');
  await tour.stop('no such set', '.problem >> nth=1', LINK_WORDS);
}

async function storage(tour: Guide) {
  const damaged = { format: 1, value: 7, events: [{}] };
  const keys = ['settings/guest', 'playing', 'lesson', 'open-match/guest-here', 'sets', 'pin'];
  const slots = keys.map((key): Entry => [key, damaged]);
  const history: Entry = [['match-ended', 'guest-here', 5, 'x'], damaged];
  await tour.open('', [...slots, history, ['backed-up', { format: 2 }]]);
  for (const route of ['', 'sets', 'pin', 'history', 'backup']) {
    await tour.go(route);
    await tour.stop(`damaged or newer: #/${route}`, NOTICE);
  }

  const rules = { play: 'turns', timer: 10, bell: true, questions: true, rounds: 3 };
  const plan = { ...rules, game: 'tug', seed: 1, adaptive: true, rematch: 0, seats: [] };
  const match = { id: 'x', startedAt: 1, plan, tallies: [], state: {} };
  await tour.open('tug?resume=1', [slot('open-match/guest-here', match)]);
  await tour.stop('an unreadable match', NOTICE);

  for (const quirk of ['full-disk', 'refusing-disk'] as const) {
    await tour.open('', [], quirk);
    await tour.tap(MUTE);
    await tour.stop(quirk, NOTICE);
    await tour.tap(`${NOTICE} a`);
    const buffer = Buffer.from(backupOf([added('q', 'Ιάσων')]));
    await tour.page.getByTestId('backup-files').setInputFiles({ name: 'α', mimeType: '', buffer });
    await tour.tap(`${id('merge-preview')} .button.green`);
    await tour.stop(`${quirk}: merging`, id('import-problem'));
  }
}

async function devices(tour: Guide) {
  const { page } = tour;
  await tour.open('install');
  await tour.stop('install', 'main [role="status"]');
  await page.evaluate(() => dispatchEvent(new Event('beforeinstallprompt')));
  await tour.stop('install, offered', withIcon('install'));
  await tour.go('');
  await tour.stop('home, with an offer to install', '.home-top button.green');
  await tour.open('', [], 'iphone');
  await tour.tap('a.green[href="#/install"]');
  await tour.stop('install on an iPhone', 'main ol');
  await tour.open('install', [], 'standalone');
  await tour.stop('install, done', 'main [role="status"]');
  await tour.open('', [], 'no-worker');
  await tour.stop('home with no service worker', '.home-offline a');
  await tour.go('install');
  await tour.stop('install with no service worker', '.note');
  await tour.open('install', [], 'no-worker', 'plain-http');
  await tour.stop('install over plain http', '.note');
  await tour.open('', [], 'no-parts');
  await tour.stop('home with parts switched off', NOTICE);
  await tour.go('install');
  await tour.stop('install with parts switched off', '.note');
  await tour.go('drop');
  await tour.stop('drop with no WebAssembly', '.drop-notice');

  await tour.open('');
  await page.evaluate(() => dispatchEvent(new ErrorEvent('error', { error: new Error('Ωχ') })));
  await tour.stop('a broken screen', id('broken'));
  await tour.open('');
  await page.route('**/*.wasm', (route) => route.abort());
  await tour.go('drop');
  await tour.stop('drop that cannot be fetched', '.drop-notice button');
  await page.route('**/*.js', (route) => route.abort());
  await tour.go('licences');
  await tour.stop('a screen that cannot be fetched', id('broken'), BROWSER_DETAIL);
}

async function installed(tour: Guide) {
  await tour.open('', [], 'full-disk');
  await tour.stop('works offline', id('offline-ready'));
  await tour.go('install');
  await tour.stop('everything is stored', 'main [role="status"]');
  await tour.go('');
  // With something unsaved, a new version waits for the button and does not reload the page.
  await tour.tap(MUTE, `${NOTICE} button`);
  await tour.page.evaluate(() =>
    navigator.serviceWorker.dispatchEvent(new Event('controllerchange')),
  );
  await tour.stop('an update waits', '.home-top .button.orange');
}

export const FAULT_LEGS: Legs = { links, storage, devices, installed };
