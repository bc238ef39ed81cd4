import { clamp } from '../../core/numbers';
import { randomStream } from '../../core/random';
import { bats, birds, butterflies } from './fliers';
import { createPace, DETAIL } from './frame-rate';
import { ghosts } from './ghosts';
import {
  hasMargins,
  penFor,
  sprite,
  type Layer,
  type LayerMaker,
  type Pen,
  type Surface,
  type View,
} from './layer';
import { createLightning, FLASH_SECONDS, type Flash, type Lightning } from './lightning';
import { candles, sparks } from './lights';
import { clouds, fog, rain } from './weather';
import { AT_REST, blow, BREEZE, BREEZE_FRAME_MS, canSkip } from './wind';

export type Scene = 'haunted' | 'daylight';

/** The backdrop's size in CSS pixels. */
export interface Frame {
  width: number;
  height: number;
  pixelRatio: number;
  visible: boolean;
  /** The still picture. With it the canvas is opaque, and the browser skips all that lies behind. */
  landscape?: ImageBitmap;
}

/** `gust` is in seconds. Scenery that `rests` has no breeze between gusts. */
export type Order = { frame: Frame } | { flash: Flash } | { gust: number } | { rests: boolean };

/** Back to front, each with the least detail at which it is drawn. */
const LAYERS: Record<Scene, readonly (readonly [LayerMaker, number])[]> = {
  haunted: [
    [bats, DETAIL.still],
    [fog, DETAIL.lowResolution],
    [ghosts, DETAIL.still],
    [sparks, DETAIL.noRain],
    [candles, DETAIL.still],
    [rain, DETAIL.noFog],
  ],
  daylight: [
    [clouds, DETAIL.still],
    [birds, DETAIL.still],
    [butterflies, DETAIL.still],
  ],
};

/** After a longer stall the scenery falls behind, instead of leaping. */
const LONGEST_STEP_MS = 120;
const MOST_PIXELS = 1920 * 1080;

/** The canvas's pixels to one of CSS, at full detail. */
export function sharpestFor({ width, height, pixelRatio }: Frame): number {
  return Math.min(pixelRatio, 2, Math.sqrt(MOST_PIXELS / (width * height)));
}

function viewOf(frame: Frame, detail: number): View {
  const { width, height } = frame;
  const sharpest = sharpestFor(frame);
  const scale = detail === DETAIL.full || detail === DETAIL.still ? sharpest : sharpest * 0.6;
  return {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
    unit: clamp(Math.min(width, height) / 768, 0.55, 2) * scale,
    hasMargins: hasMargins(width),
  };
}

function fitted(picture: ImageBitmap, { width, height }: View): ImageBitmap | Surface {
  if (picture.width === width && picture.height === height) return picture;
  return sprite(width, height, 1, (pen) => pen.drawImage(picture, 0, 0, width, height));
}

/**
 * Paints what moves, in a worker or on the page, and returns the way to give it orders.
 * `onStill` is called if the device proves too slow for any motion.
 */
export function createPainter(
  surface: Surface,
  scene: Scene,
  moving: boolean,
  onStill: () => void,
): (order: Order) => void {
  let pen: Pen | null = null;
  let landscape: ImageBitmap | undefined;
  /** The landscape at the canvas's size. */
  let ground: ImageBitmap | Surface | undefined;
  const judge = createPace();
  let detail: number = moving ? DETAIL.full : DETAIL.still;
  /** Undefined while there is nothing to be seen. */
  let frame: Frame | undefined;
  let view: View;
  let layers: Layer[] = [];
  let moment = AT_REST;
  let least = 0;
  let gustEndsAt = 0;
  /** Frames since the last that was painted. */
  let skipped = 0;
  let lastTime: number | undefined;
  let cancelNext: (() => void) | undefined;
  let lightning: Lightning | undefined;
  let latest: { flash: Flash; began: number } | undefined;

  const compose = (): void => {
    if (!frame) return;
    landscape = frame.landscape ?? landscape;
    // No sooner, for an opaque canvas is black until it is painted.
    pen ??= penFor(surface, !landscape);
    if (!pen) throw new Error('The backdrop has no canvas to draw on.');
    view = viewOf(frame, detail);
    surface.width = view.width;
    surface.height = view.height;
    ground = landscape && fitted(landscape, view);
    // With no GPU, smoothing slows even a plain copy; layers that need it turn it on.
    pen.imageSmoothingEnabled = false;
    lightning = scene === 'haunted' && detail !== DETAIL.still ? createLightning(view) : undefined;
    layers = LAYERS[scene]
      .filter(([, needed]) => detail >= needed)
      .map(([make]) => make(view, randomStream('backdrop', scene)));
  };

  const flashAge = (): number => (performance.now() - (latest?.began ?? -Infinity)) / 1000;

  const paint = (): void => {
    skipped = 0;
    if (!pen) return;
    if (ground) pen.drawImage(ground, 0, 0);
    else pen.clearRect(0, 0, view.width, view.height);
    for (const layer of layers) {
      pen.save();
      layer(pen, moment);
      pen.restore();
    }
    if (!latest) return;
    pen.save();
    lightning?.(pen, latest.flash, flashAge());
    pen.restore();
  };

  const gustLeft = (): number => (gustEndsAt - performance.now()) / 1000;
  const isGusting = (): boolean => gustLeft() > 0 || moment.wind > least;

  /** `time` is a frame's, and a breeze's step has none. Only a painted frame tells the device's speed. */
  const advance = (time?: number): void => {
    const now = time ?? performance.now();
    const gap = Math.max(0, now - (lastTime ?? now));
    lastTime = now;
    moment = blow(moment, Math.min(gap, LONGEST_STEP_MS) / 1000, gustLeft(), least);
    const affordable = time === undefined || skipped > 0 ? detail : judge(gap);
    if (affordable !== detail) {
      detail = affordable;
      compose();
      paint();
    } else if (isGusting() && flashAge() > FLASH_SECONDS && canSkip(moment, skipped)) skipped += 1;
    else paint();
    if (detail === DETAIL.still) onStill();
    askForNext();
  };

  const askForNext = (): void => {
    cancelNext?.();
    cancelNext = undefined;
    if (!frame || detail === DETAIL.still) return;
    if (isGusting()) {
      const request = requestAnimationFrame(advance);
      cancelNext = () => cancelAnimationFrame(request);
    } else if (least > 0) {
      const timer = setTimeout(() => advance(), BREEZE_FRAME_MS);
      cancelNext = () => clearTimeout(timer);
    }
  };

  return (order) => {
    if ('flash' in order) {
      latest = { flash: order.flash, began: performance.now() };
      return;
    }
    if ('gust' in order) gustEndsAt = Math.max(gustEndsAt, performance.now() + order.gust * 1000);
    else if ('rests' in order) least = order.rests ? 0 : BREEZE;
    else {
      const { visible, width, height } = order.frame;
      frame = visible && width * height > 0 ? order.frame : undefined;
      if (frame) {
        compose();
        paint();
      }
    }
    lastTime = undefined;
    askForNext();
  };
}
