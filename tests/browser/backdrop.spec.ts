import { answer, turnComes } from './support/play';
import { expect, HAUNTED, REAL_TIME, test } from './support/test';

// A small canvas is quick to read back.
test.use({ ...HAUNTED, ...REAL_TIME, viewport: { width: 320, height: 568 } });

for (const painter of ['a worker', 'the page']) {
  test(`the backdrop moves when ${painter} paints it`, async ({ page }) => {
    let workers = 0;
    page.on('worker', () => workers++);
    if (painter === 'the page')
      await page.addInitScript('delete HTMLCanvasElement.prototype.transferControlToOffscreen');
    await page.goto('#/');

    const canvas = page.locator('.backdrop canvas');
    const picture = () => canvas.evaluate((one: HTMLCanvasElement) => one.toDataURL());
    const seen = new Set<string>();
    // A still backdrop could give two: the blank canvas and its one frame.
    await expect.poll(async () => seen.add(await picture()).size, { intervals: [50] }).toBe(3);
    expect(workers).toBe(painter === 'a worker' ? 1 : 0);
  });
}

test('the scenery rests while a child thinks, and each answer stirs it', async ({ page }) => {
  await page.goto('#/tug?rival=friend&timer=off&start=1');
  const canvas = page.locator('.backdrop canvas');
  const picture = () => canvas.evaluate((one: HTMLCanvasElement) => one.toDataURL());
  async function moves() {
    const before = await picture();
    await page.waitForTimeout(300);
    return before !== (await picture());
  }
  await turnComes(page);
  await expect.poll(moves).toBe(false);
  const atRest = await picture();
  await answer(page);
  await expect.poll(async () => (await picture()) !== atRest).toBe(true);
  await expect.poll(moves).toBe(false);
});

test('an answer leaves the scenery still behind a game that covers it', async ({ page }) => {
  await page.addInitScript(`{
    window.gusts = 0;
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...all) {
      if (all[0].gust || all[0].flash) gusts++;
      return post.apply(this, all);
    };
  }`);
  const gusts = () => page.evaluate<number>('gusts');
  await page.goto('#/drop?rival=none&timer=off&start=1');
  await expect(page.locator('.backdrop canvas')).toBeAttached();
  await turnComes(page);
  const before = await gusts();
  await answer(page);
  await turnComes(page);
  expect(await gusts()).toBe(before);

  await page.setViewportSize({ width: 1600, height: 600 });
  await answer(page);
  await expect.poll(gusts).toBeGreaterThan(before);
});

test('Calm’s scenery is painted, and painted again for a new size', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('#/');
  const painted = () =>
    page.locator('.backdrop canvas').evaluate((canvas: HTMLCanvasElement) => {
      const { width, height } = canvas;
      const pen = new OffscreenCanvas(width, height).getContext('2d');
      pen.drawImage(canvas, 0, 0);
      return pen.getImageData(0, 0, width, height).data.some(Boolean) && width / devicePixelRatio;
    });
  await expect.poll(painted).toBe(320);
  await page.setViewportSize({ width: 568, height: 320 });
  await expect.poll(painted).toBe(568);
});
