import { createPainter, type Order, type Scene } from './painter';

export interface Opening {
  surface: OffscreenCanvas;
  scene: Scene;
}

// The only thing said back to the page is that the picture has gone still.
self.onmessage = ({ data: { surface, scene } }: MessageEvent<Opening>) => {
  const obey = createPainter(surface, scene, true, () => self.postMessage('still'));
  self.onmessage = ({ data }: MessageEvent<Order>) => obey(data);
};
