import { between, randomStream, type Random } from '../../core/random';
import { glow, sprite, stamp, type Pen, type View } from './layer';
import { PALEST } from './weather';

/** One stage of a strike. Stages of the same strike light the same bolt. */
export interface Flash {
  strike: number;
  strength: number;
}

/** Shorter than the flash limiter's gap, so that flashes never overlap. */
export const FLASH_SECONDS = 0.34;
const RISE = 0.12;

/** Draws a flash `age` seconds after it began: one rise and one fall. */
export type Lightning = (pen: Pen, flash: Flash, age: number) => void;

export function createLightning(view: View): Lightning {
  const reach = view.width * 0.75;
  const sky = sprite(2 * reach, view.height, 1, (pen) =>
    glow(pen, PALEST, reach, 0, reach, view.height),
  );
  return (pen, { strike, strength }, age) => {
    const along = age / FLASH_SECONDS;
    if (along <= 0 || along >= 1) return;
    const light = strength * Math.min(along / RISE, ((1 - along) / (1 - RISE)) ** 1.5);
    const random = randomStream('bolt', strike);
    // Bolts keep to the two sides, away from the text.
    const x = between(random, strike % 2 ? [0.08, 0.24] : [0.72, 0.8]) * view.width;
    pen.globalAlpha = light * 0.85;
    stamp(pen, sky, x, sky.height / 2);

    traceBolt(pen, view, x, random);
    const fade = pen.createLinearGradient(0, view.height * 0.3, 0, view.height * 0.58);
    fade.addColorStop(0, '#ece4ff');
    fade.addColorStop(1, '#a855f700');
    pen.strokeStyle = fade;
    pen.lineJoin = pen.lineCap = 'round';
    pen.globalAlpha = light * 0.16;
    pen.lineWidth = 11 * view.unit;
    pen.stroke();
    pen.globalAlpha = light;
    pen.lineWidth = 2.4 * view.unit;
    pen.stroke();
  };
}

function traceBolt(pen: Pen, { height, unit }: View, top: number, random: Random): void {
  const fork = (startX: number, startY: number, steps: number, lean: number): void => {
    let [x, y] = [startX, startY];
    for (let step = 0; step < steps; step++) {
      pen.moveTo(x, y);
      x += (lean + (step % 2 ? 1 : -1) * between(random, [2, 24])) * unit;
      y += between(random, [0.02, 0.055]) * height;
      pen.lineTo(x, y);
      if (lean === 0 && step % 4 === 2) fork(x, y, 4, step % 8 === 2 ? 18 : -18);
    }
  };
  pen.beginPath();
  fork(top, 0, 16, 0);
}
