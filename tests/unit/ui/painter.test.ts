// When the painter paints. What it paints is seen in the browser's tests.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createPainter } from '../../../src/ui/scenery/painter';
import { AT_REST } from '../../../src/ui/scenery/wind';

const painted = vi.hoisted(() => []);
vi.mock('../../../src/ui/scenery/weather', async (original) => ({
  ...(await original()),
  clouds: () => (_, moment) => painted.push(moment),
}));
vi.mock('../../../src/ui/scenery/fliers', () => {
  const unseen = () => () => {};
  return { bats: unseen, birds: unseen, butterflies: unseen };
});

const FRAME_MS = 1000 / 60;
const FRAME = { width: 800, height: 600, pixelRatio: 1, visible: true };

function openPainter() {
  const pen = { clearRect() {}, save() {}, restore() {} };
  const order = createPainter({ getContext: () => pen }, 'daylight', true, () => {});
  order({ frame: FRAME });
  return order;
}

function paintedIn(ms: number) {
  painted.length = 0;
  vi.advanceTimersByTime(ms);
  return [...painted];
}

beforeEach(() => {
  vi.stubGlobal('requestAnimationFrame', (draw) => {
    // Timers keep whole milliseconds, and a screen's frames do not.
    const due = (Math.round(performance.now() / FRAME_MS) + 1) * FRAME_MS;
    return setTimeout(() => draw(due), Math.ceil(due - performance.now()));
  });
  vi.stubGlobal('cancelAnimationFrame', (request) => clearTimeout(request));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a gust leaves out frames as it rises and falls, and nothing jumps for it', () => {
  openPainter()({ gust: 1 });
  const moments = [AT_REST, ...paintedIn(1100)];
  expect(moments.length).toBeGreaterThan(30);
  expect(moments.length).toBeLessThan(50);
  for (const [at, { blown, seconds }] of moments.slice(1).entries()) {
    expect(blown - moments[at].blown).toBeLessThanOrEqual(1.001 / 60);
    expect(seconds - moments[at].seconds).toBeLessThanOrEqual(1 / 12);
  }
});

test('after a gust the rain has gone, and nothing more is painted', () => {
  openPainter()({ gust: 1 });
  expect(paintedIn(1100).at(-1).wind).toBe(0);
  expect(vi.getTimerCount()).toBe(0);
});

test('a breeze paints twelve frames a second, and none while the page is hidden', () => {
  const order = openPainter();
  order({ rests: false });
  expect(paintedIn(5000)).toHaveLength(60);
  order({ frame: { ...FRAME, visible: false } });
  order({ gust: 1 });
  expect(paintedIn(5000)).toEqual([]);
});
