import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { median } from '../../src/core/numbers';
import * as shape from '../../src/games/drop/rules/board';
import { PUCK_LOOKS } from '../../src/games/drop/view/puck-looks';
import { soakUnless } from '../support/soak';
import {
  ALONE,
  board,
  count,
  countPaints,
  dropAll,
  JUST_DROP,
  openFrozen,
  skipToHeld,
  skipToResult,
  startWith,
  surveyBoard,
} from './drop-hands';
import { skipTo } from './support/clock';
import { expectAccessible, expectToFit, resize, SIZES } from './support/looks';
import { answer, freezeClock, side } from './support/play';
import { storeSettings } from './support/stored';
import { expect, HAUNTED, test } from './support/test';

const NO_OFFSCREEN = 'delete HTMLCanvasElement.prototype.transferControlToOffscreen';

// These read the board's pixels.
test.use({ deviceScaleFactor: 1 });

function luminance(channels: ArrayLike<number>) {
  const [red, green, blue] = [0, 1, 2]
    .map((index) => channels[index] / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const luminanceOf = (hex: string) => luminance(Buffer.from(hex.slice(1), 'hex'));
const contrast = (a: number, b: number) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

/** A screenshot, as the luminance at a point of the page. */
async function photograph(page: Page) {
  const { data, width } = PNG.sync.read(await page.screenshot({ scale: 'css' }));
  return ({ x, y }: shape.Point) =>
    luminance(data.subarray(4 * (Math.floor(y) * width + Math.floor(x))));
}

/** Between the darkest wood of the board and the lightest of a post. */
const POST = 0.2;

for (const viewport of [SIZES[0], SIZES[3], SIZES[8]]) {
  test(`buckets and dividers measure true at ${viewport.width}×${viewport.height}${soakUnless(viewport === SIZES[0])}`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.goto(ALONE);
    await expect(board(page)).toBeVisible();
    await resize(page, viewport);
    const { at, metre, width } = await surveyBoard(page);
    await page.locator('.drop-hint').evaluate((hand) => (hand.style.display = 'none'));
    const light = await photograph(page);

    // The light stretches of one row of pixels are the buckets; what lies between them, posts.
    const from = at(0, shape.BOARD_HEIGHT - 0.2);
    const edges: number[] = [];
    for (let x = Math.ceil(from.x); x < from.x + width - 1; x++) {
      if (light({ x, y: from.y }) > POST !== (edges.length % 2 === 1)) edges.push(x - from.x);
    }
    expect(edges).toHaveLength(10);
    const posts = [1, 3, 5, 7].map((edge) => ({
      centre: (edges[edge] + edges[edge + 1]) / 2,
      width: edges[edge + 1] - edges[edge],
    }));
    const bounds = [0, ...posts.map(({ centre }) => centre), width];
    for (const [index, bound] of bounds.slice(1).entries()) {
      expect(Math.abs((bound - bounds[index]) / width - 0.2)).toBeLessThan(0.005);
    }
    for (const post of posts) {
      // Each edge can fall anywhere within its pixel.
      expect(Math.abs(post.width - shape.DIVIDER_WIDTH * metre)).toBeLessThan(1.5);
      expect(post.width).toBeGreaterThanOrEqual(Math.max(6, 0.02 * width));
    }

    const wood = shape.PEGS.filter(({ radius }) => radius < 0.2).map(({ x, y }) =>
      light(at(x - 0.3, y - 0.3)),
    );
    const dark = [
      ...shape.PEGS.map(({ x, y }) => light(at(Math.max(0.2, Math.min(9.8, x + 0.04)), y + 0.04))),
      ...shape.DIVIDERS.slice(1, -1).map((x) => light(at(x, 11.5))),
      ...PUCK_LOOKS.map(({ outline }) => luminanceOf(outline)),
    ];
    expect(contrast(Math.min(...wood), Math.max(...dark))).toBeGreaterThan(3);
    // Grain: the wood is not one flat colour, even on the smallest board.
    expect(Math.max(...wood) - Math.min(...wood)).toBeGreaterThan(0.2 * median(wood));
  });
}

test('the four pucks differ in greyscale, and their score tags can be read', () => {
  const faces = PUCK_LOOKS.map(({ face }) => luminanceOf(face)).sort();
  faces
    .slice(1)
    .forEach((face, index) => expect(contrast(face, faces[index])).toBeGreaterThan(1.3));
  for (const { face, ink } of PUCK_LOOKS) {
    expect(contrast(luminanceOf(face), luminanceOf(ink))).toBeGreaterThan(4.5);
  }
});

test('at 320 px the labels are untouched by a full bucket, and a still board is not redrawn @soak', async ({
  page,
}) => {
  await page.setViewportSize(SIZES[0]);
  const paints = await countPaints(page);
  await page.goto(`${JUST_DROP}&rival=none`);
  await startWith(page, 'friend', 'friend', 'friend');
  await resize(page, SIZES[0]);
  await freezeClock(page);
  const labels = page.locator('.drop-labels');
  const labelPictures = async () => {
    const pictures: string[] = [];
    for (const label of await labels.locator('span').all())
      pictures.push((await label.screenshot()).toString('base64'));
    return pictures;
  };
  const [before, { wood }] = [await labelPictures(), await paints()];

  for (let turn = 0; turn < 3; turn++) {
    await dropAll(page);
    await skipToHeld(page, 4);
  }
  await page.clock.runFor(5000);
  const still = await paints();
  await page.clock.runFor(3000);
  expect(still.moving).toBeGreaterThan(0);
  expect(await paints()).toEqual({ moving: still.moving, wood });

  const buckets = (await board(page).getAttribute('aria-label'))?.split(':').slice(1) ?? [];
  const counts = buckets.map((owners) =>
    [...owners.matchAll(/ (\d)[,.](?: |$)/g)].reduce((all, [, n]) => all + Number(n), 0),
  );
  expect(Math.max(...counts), 'four pucks fill a bucket').toBeGreaterThanOrEqual(4);
  expect(await labelPictures()).toEqual(before);
  await expect(labels.locator('span')).toHaveText(['100', '1,000', '10,000', '1,000', '100']);
  for (const label of await labels.locator('span').all()) {
    const { size, spare } = await label.evaluate((element) => {
      const text = document.createRange();
      text.selectNodeContents(element);
      const spare = element.clientWidth - text.getBoundingClientRect().width;
      return { size: parseFloat(getComputedStyle(element).fontSize), spare };
    });
    expect(size).toBeGreaterThanOrEqual(12);
    expect(spare).toBeGreaterThan(0);
  }
});

/** Drops a puck, and gives the centre on the page of every glow that is painted as it falls. */
async function glowsOfOneDrop(page: Page) {
  await openFrozen(page, ALONE);
  await page.evaluate(`{
    window.glows = [];
    const canvas = document.querySelector('[data-testid="board"] canvas:last-of-type');
    const pen = canvas.getContext('2d');
    const real = pen.createRadialGradient.bind(pen);
    pen.createRadialGradient = (x, y, ...rest) => {
      const [box, pixel] = [canvas.getBoundingClientRect(), pen.getTransform().transformPoint({ x, y })];
      glows.push({ x: box.x + pixel.x * box.width / canvas.width, y: box.y + pixel.y * box.height / canvas.height });
      return real(x, y, ...rest);
    };
  }`);
  await page.keyboard.press('Enter');
  await page.clock.runFor(2500);
  return page.evaluate<shape.Point[]>('glows');
}

test('Calm has no flashes', async ({ page }) => {
  expect(await glowsOfOneDrop(page)).toEqual([]);
  expect(await count(page, 'held')).toBe(3);
});

test.describe('with effects', () => {
  test.use(HAUNTED);

  test('flashes are painted on the rims of the pegs', async ({ page }) => {
    await page.addInitScript(NO_OFFSCREEN);
    const glows = await glowsOfOneDrop(page);
    const { at, metre } = await surveyBoard(page);
    expect(new Set(glows.map(({ y }) => Math.round(y / metre))).size).toBeGreaterThan(1);
    for (const glow of glows) {
      const offRim = shape.PEGS.map(({ x, y, radius }) =>
        Math.abs(shape.distance(glow, at(x, y)) - radius * metre),
      );
      expect(Math.min(...offRim)).toBeLessThan(1);
    }
  });
});

for (const theme of ['haunted', 'daylight']) {
  test(`${theme}: questions, the drop and the result fit every screen and pass axe @soak`, async ({
    page,
  }) => {
    async function lookEverywhere() {
      for (const size of SIZES) {
        await resize(page, size);
        await expect(() => expectToFit(page)).toPass({ timeout: 30_000 });
        if (size.width === 320 || size.width === 1024) await expectAccessible(page);
      }
    }
    await storeSettings(page, { theme });
    await page.goto('#/drop?rival=none&rounds=1&level=demon&timer=off&seed=3');
    await expect(page.getByRole('button', { name: 'Start' })).toBeVisible();
    await expectAccessible(page);
    await startWith(page, 'rival', 'rival', 'rival');
    await answer(page);
    await answer(page);
    await answer(page, { wrong: true });
    await expect(side(page)).toHaveAttribute('data-active', 'true');
    // On a small screen the keypad lies over the board on purpose.
    await board(page).evaluate((element) => element.setAttribute('data-testid', 'covered'));
    await lookEverywhere();
    await page
      .getByTestId('covered')
      .evaluate((element) => element.setAttribute('data-testid', 'board'));

    await answer(page, { wrong: true });
    await expect(board(page)).toHaveAttribute('data-held', '2');
    await lookEverywhere();

    await resize(page, SIZES[0]);
    await freezeClock(page);
    await dropAll(page);
    await skipToResult(page);
    await page.clock.resume();
    await lookEverywhere();
  });
}

test.describe(() => {
  test.use(HAUNTED);

  const painters = {
    'a worker': async () => {},
    'the page': (page: Page) => page.addInitScript(NO_OFFSCREEN),
    'the page, for a worker that cannot load': (page: Page) =>
      page
        .context()
        .route('**/live-worker-*', (route) =>
          route.fulfill({ contentType: 'text/javascript', body: 'throw 1' }),
        ),
  };
  for (const [painter, prepare] of Object.entries(painters)) {
    test(`pucks, flashes, streaks and tags leave no trace, painted by ${painter}${soakUnless(painter === 'a worker')}`, async ({
      page,
    }) => {
      await prepare(page);
      const paints = await countPaints(page);
      await openFrozen(page, ALONE);
      /** Painted pixels between the puck being aimed and the buckets. */
      const painted = () =>
        board(page)
          .locator('canvas:last-of-type')
          .evaluate((canvas: HTMLCanvasElement) => {
            const { width, height } = canvas;
            const pen = new OffscreenCanvas(width, height).getContext('2d');
            pen.drawImage(canvas, 0, 0);
            const { data } = pen.getImageData(0, height * 0.15, width, height * 0.63);
            return data.filter((value, at) => at % 4 === 3 && value > 0).length;
          });
      for (let puck = 0; puck < 3; puck++) await page.keyboard.press('Enter');
      await page.clock.runFor(1200);
      await page.keyboard.press('Shift+ArrowLeft');
      await page.clock.runFor(200);
      await expect.poll(painted).toBeGreaterThan(0);
      const painting = page.workers().filter((worker) => worker.url().includes('live-worker'));
      expect(painting).toHaveLength(painter === 'a worker' ? 1 : 0);
      if (painter !== 'a worker') {
        const counts = new Set<number>();
        for (let frame = 0; frame < 12; frame++) {
          await page.clock.runFor(17);
          counts.add((await paints()).moving);
        }
        expect(counts.size, 'frames of twelve that were painted').toBeGreaterThan(9);
      }

      const tags = board(page).locator('.drop-points');
      await skipTo(page, '.drop-points', 10_000);
      await expect(tags.first()).toHaveText(/^\+1[0,]*00$/);
      await page.clock.runFor(8000);
      expect(await count(page, 'falling')).toBe(0);
      await expect.poll(painted).toBe(0);
      await expect(tags).toHaveCount(0);

      const atRest = await paints();
      await page.clock.runFor(2000);
      expect(await paints()).toEqual(atRest);
    });
  }
});
