// The picture is the board with its frame around it and the plate of labels below. In metres.
import { penFor, type Pen, type Surface } from '../../../../ui/scenery/layer';
import { BOARD_HEIGHT, BOARD_WIDTH } from '../../rules/board';

export const FRAME = 0.36;
export const PLATE = 1.3;
export const PICTURE_WIDTH = BOARD_WIDTH + 2 * FRAME;
export const PICTURE_HEIGHT = FRAME + BOARD_HEIGHT + PLATE;

/** In pixels, at so many to the metre. */
export function pictureSize(scale: number): { width: number; height: number } {
  return { width: Math.round(PICTURE_WIDTH * scale), height: Math.round(PICTURE_HEIGHT * scale) };
}

/** Pixels to the metre for the largest picture that fits a box. */
export function scaleToFit(width: number, height: number): number {
  return Math.min(width / PICTURE_WIDTH, height / PICTURE_HEIGHT);
}

/** Sizes a canvas, which clears it, and gives a pen that works in the board's metres. */
export function boardPen(canvas: Surface, scale: number): Pen | null {
  const pen = penFor(Object.assign(canvas, pictureSize(scale)));
  pen?.scale(canvas.width / PICTURE_WIDTH, canvas.height / PICTURE_HEIGHT);
  pen?.translate(FRAME, FRAME);
  return pen;
}
