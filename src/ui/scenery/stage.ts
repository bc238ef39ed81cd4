import { openEasel, type Easel } from '../easel';
import { drawLandscape } from './landscape';
import { createPainter, sharpestFor, type Frame, type Order, type Scene } from './painter';
import type { Opening } from './painter-worker';

/** While a window is being dragged to a new size, the old picture is only stretched. */
const REPAINT_AFTER_MS = 120;

export type Stage = Easel<Order>;

/**
 * Puts a canvas in `host` and has it painted: by a worker if it moves and the browser can,
 * otherwise by the page. `onStill` is called if it cannot be kept moving.
 */
export function openStage(
  host: HTMLElement,
  scene: Scene,
  moving: boolean,
  onStill: () => void,
): Stage {
  let rests = true;

  const frame = (visible: boolean): Frame => ({
    width: host.clientWidth,
    height: host.clientHeight,
    pixelRatio: devicePixelRatio,
    visible,
  });

  let latest: Frame | undefined;
  async function paintAnew(): Promise<void> {
    const next = (latest = frame(!document.hidden));
    // What stands still, or has no landscape, is painted on a clear canvas over the page's own.
    if (moving && next.visible)
      next.landscape = await drawLandscape(scene, next.width, next.height, sharpestFor(next)).catch(
        () => undefined,
      );
    if (next === latest) easel.order({ frame: next });
  }
  const reframe = (): void => void paintAnew().catch(onStill);

  function inWorker(surface: OffscreenCanvas): Worker {
    const worker = new Worker(new URL('./painter-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = onStill;
    worker.postMessage({ surface, scene } satisfies Opening, [surface]);
    return worker;
  }

  /** Shown as a bitmap: Chromium hands a page's 2D canvas to the screen anew with every frame. */
  function paintStill(canvas: HTMLCanvasElement): (order: Order) => void {
    const sheet = document.createElement('canvas');
    const paint = createPainter(sheet, scene, false, onStill);
    function show(picture: ImageBitmap): void {
      [canvas.width, canvas.height] = [picture.width, picture.height];
      canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(picture);
    }
    return (order) => {
      if (!('frame' in order && order.frame.visible)) return;
      paint(order);
      createImageBitmap(sheet).then(show).catch(onStill);
      sheet.width = 0;
    };
  }

  const easel: Easel<Order> = openEasel({
    size: () => ({ width: host.clientWidth, height: host.clientHeight }),
    hang: (canvas) => host.replaceChildren(canvas),
    inWorker: moving ? inWorker : undefined,
    onPage: moving ? (canvas) => createPainter(canvas, scene, true, onStill) : paintStill,
    onTakeOver() {
      easel.order({ rests });
      reframe();
    },
  });

  // The observer also reports the first size, which starts the painting.
  let settling: ReturnType<typeof setTimeout> | undefined;
  const sizes = new ResizeObserver(() => {
    clearTimeout(settling);
    if (latest && moving) settling = setTimeout(reframe, REPAINT_AFTER_MS);
    else reframe();
  });
  sizes.observe(host);
  document.addEventListener('visibilitychange', reframe);

  return {
    order(order) {
      if ('rests' in order) rests = order.rests;
      easel.order(order);
    },
    close() {
      latest = undefined;
      clearTimeout(settling);
      sizes.disconnect();
      document.removeEventListener('visibilitychange', reframe);
      easel.order({ frame: frame(false) });
      easel.close();
      host.replaceChildren();
    },
  };
}
