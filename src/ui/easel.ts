/** A canvas and its painter, who may be in a worker. */
export interface Easel<Order> {
  order(order: Order): void;
  close(): void;
}

interface EaselOptions<Order> {
  /** In the canvas's own pixels. */
  size(): { width: number; height: number };
  /** Puts a canvas on the page, in place of any before it. */
  hang(canvas: HTMLCanvasElement): void;
  /** Starts a worker and hands it the canvas. Without this, or if it throws, the page paints. */
  readonly inWorker?: (surface: OffscreenCanvas) => Worker;
  onPage(canvas: HTMLCanvasElement): (order: Order) => void;
  /** The worker failed, and the page's painter knows nothing of the orders so far. */
  onTakeOver(): void;
}

export function openEasel<Order>(options: EaselOptions<Order>): Easel<Order> {
  let worker: Worker | undefined;
  let obey: (order: Order) => void = (order) => worker?.postMessage(order);
  let own: HTMLCanvasElement | undefined;

  /** One that was handed to a worker can never be drawn on here. */
  function newCanvas(): HTMLCanvasElement {
    // Firefox shows a worker's first frames at the size that the element had when handed over.
    const canvas = Object.assign(document.createElement('canvas'), options.size());
    options.hang(canvas);
    return canvas;
  }

  function paintOnPage(): void {
    own = newCanvas();
    obey = options.onPage(own);
  }

  function close(): void {
    // Safari holds a dropped canvas's memory for long enough to run out of it.
    if (own) own.width = 0;
    if (!worker) return;
    worker.onerror = (event) => event.preventDefault();
    worker.onmessage = null;
    worker.terminate();
  }

  try {
    worker = options.inWorker?.(newCanvas().transferControlToOffscreen());
  } catch {
    // Safari before 16.4 cannot hand a canvas over.
  }
  if (worker) {
    worker.onerror = (event) => {
      event.preventDefault();
      close();
      paintOnPage();
      options.onTakeOver();
    };
  } else paintOnPage();

  return { order: (order) => obey(order), close };
}
