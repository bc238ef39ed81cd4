// Memory over twice 100 matches of all three games in one tab, with sound and the full backdrop, and
// then over ten scans of a tablet's day.
import { dropAll, skipToResult, skipUntil } from '../tests/browser/drop-hands';
import { fitCamera, pointAt } from '../tests/browser/support/camera';
import { button } from '../tests/browser/support/desk';
import { putEntries } from '../tests/browser/support/stored';
import { stored } from '../tests/browser/support/tour/school';
import { enrolled, played } from '../tests/support/tablet';
import { freezeClock, takeClock } from '../tests/browser/support/play';
import { solve } from '../tests/support/solve';
import { openChromium } from './chromium';
import { report } from './report';

const MATCHES = 100;
/** By then every game's code is loaded. */
const WARM_AFTER = 25;
const SCANS = 10;
const LINKS = [
  'tug?level=blitz&rival=ghost',
  'race?rival=spirit',
  'tug?play=live&rival=ghost',
  'drop?questions=off&rounds=1&rival=none',
];

const { newTab, close } = await openChromium();
const { page, tools } = await newTab();
await Promise.all([takeClock(page), fitCamera(page.context())]);
await page.addInitScript(() => {
  const held = { memories: [], clips: [] };
  Object.assign(window, { held });
  for (const name of ['instantiate', 'instantiateStreaming']) {
    const real = WebAssembly[name];
    WebAssembly[name] = async (...all) => {
      const made = await real(...all);
      held.memories.push((made.instance ?? made).exports.memory);
      return made;
    };
  }
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = function (...all) {
    return decodeAudioData
      .apply(this, all)
      .then((clip) => (held.clips.push(clip.length * clip.numberOfChannels * 4), clip));
  };
});

/** The bytes of the heap that are code, which the browser goes on compiling as it is used. */
async function compiledCode() {
  let text = '';
  const add = ({ chunk }) => (text += chunk);
  tools.on('HeapProfiler.addHeapSnapshotChunk', add);
  await tools.send('HeapProfiler.takeHeapSnapshot');
  tools.off('HeapProfiler.addHeapSnapshotChunk', add);
  const { snapshot, nodes } = JSON.parse(text);
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const [code, size] = [types.indexOf('code'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (nodes[at] === code) bytes += nodes[at + size];
  return bytes;
}

async function measure() {
  await tools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await tools.send('Runtime.getHeapUsage');
  const [wasm, sound] = await page.evaluate(() => {
    const total = (sizes) => sizes.reduce((a, b) => a + b, 0);
    return [
      total(window['held'].memories.map(({ buffer }) => buffer.byteLength)),
      total(window['held'].clips),
    ];
  });
  const { nodes } = await tools.send('Memory.getDOMCounters');
  const [heap, ...rest] = [usedSize, wasm, sound].map((bytes) => bytes / 1e6);
  const all = heap + rest[0] + rest[1];
  const code = (await compiledCode()) / 1e6;
  return {
    all,
    text: `${all.toFixed(1)} MB (heap ${heap.toFixed(1)}, of it code ${code.toFixed(1)}, WebAssembly ${rest[0].toFixed(1)}, sound ${rest[1].toFixed(1)}; ${nodes} nodes)`,
  };
}

/** Answers if asked. Says whether the match is over. */
async function answerIfAsked() {
  const [over, question] = await page.evaluate(
    () =>
      [
        Boolean(document.querySelector('[data-testid="result"]')),
        document.querySelector('[data-testid="side-1"][data-active="true"] .question')?.textContent,
      ] as const,
  );
  if (question) await page.keyboard.type(`${solve(question)}\n`);
  return over;
}

await page.goto('#/');
await page.getByRole('heading').click();
const measured = [];
for (let match = 1; match <= 2 * MATCHES; match++) {
  const link = LINKS[match % LINKS.length];
  await page.goto(`#/${link}&timer=off&start=1`);
  await page.locator('main.match').waitFor();
  await freezeClock(page);
  if (link.startsWith('drop')) await dropAll(page).then(() => skipToResult(page));
  else await skipUntil(page, answerIfAsked);
  await page.clock.resume();
  await page.goto('#/');
  await page.locator('main.home').waitFor();
  if (match === WARM_AFTER || match % MATCHES === 0) measured.push(await measure());
}

const pupils = enrolled(3);
const scanned = [];
for (let scan = 0; scan < SCANS; scan++) {
  const { page: tablet } = await newTab();
  const ids = pupils.map(({ pupil }) => pupil);
  await tablet.goto('#/settings');
  await tablet.locator('main').waitFor();
  await putEntries(tablet, stored([...pupils, ...played(`tablet${scan}`, ids, [scan], 3)]));
  await tablet.goto('#/send');
  await page.goto('#/scan');
  await pointAt(page, tablet, () => page.getByTestId('merge-preview').isVisible());
  await tablet.close();
  await button(page, 'Merge').click();
  await page.getByText(/Merged \d+ new answers/).waitFor();
  await page.goto('#/');
  await page.locator('main.home').waitFor();
  if (scan === 0 || scan === SCANS - 1) scanned.push(await measure());
}
await close();

const flatFrom = (earlier, later) => ({
  text: 'under 30 MB, and within 1 MB of that',
  met: later.all < 30 && later.all - earlier.all < 1,
});
const [warm, first, second] = measured;
report(`Memory after ${WARM_AFTER} matches`, warm.text);
report(`Memory after ${MATCHES} matches`, first.text, flatFrom(warm, first));
report(`Memory after ${2 * MATCHES} matches`, second.text, flatFrom(first, second));
report('Then after one scan', scanned[0].text);
report(`After ${SCANS} scans`, scanned[1].text, flatFrom(scanned[0], scanned[1]));
