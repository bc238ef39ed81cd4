// Procedural timber. Growth rings are the contour lines of a field that is stretched along the
// grain and swollen around knots; fine fibres lie on top. Nothing in it repeats.
import { randomStream } from '../../../../core/random';
import type { Point } from '../../rules/board';

type Colour = readonly [red: number, green: number, blue: number];

export interface Timber {
  readonly light: Colour;
  readonly dark: Colour;
  readonly ringsPerMetre: number;
}

export interface Plank {
  readonly timber: Timber;
  /** Names the piece: each name has a grain of its own. */
  readonly name: string;
  /** Across and along the grain, in metres. */
  readonly width: number;
  readonly length: number;
  readonly knots?: readonly Point[];
}

const LATTICE = 128;
/** The grain changes slowly along its length, so rows between these are only blended. */
const ROW_STEP = 4;

type Noise = (x: number, y: number) => number;

/** Smooth noise between 0 and 1. */
function valueNoise(name: string): Noise {
  const values = Float32Array.from({ length: LATTICE * LATTICE }, randomStream('wood', name));
  const at = (x: number, y: number): number => values[(y % LATTICE) * LATTICE + (x % LATTICE)] ?? 0;
  return (x, y) => {
    const column = Math.floor(x);
    const row = Math.floor(y);
    const across = ease(x - column);
    const top = mix(at(column, row), at(column + 1, row), across);
    return mix(top, mix(at(column, row + 1), at(column + 1, row + 1), across), ease(y - row));
  };
}

const ease = (share: number): number => share * share * (3 - 2 * share);
const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

let sharedNoise: Noise | undefined;

interface Row {
  /** Counted in rings. */
  readonly rings: Float32Array;
  /** Everything else that darkens the wood. */
  readonly stain: Float32Array;
}

function grainRows(
  { timber, name, knots = [] }: Plank,
  columns: number,
  scale: number,
): (y: number) => Row {
  const noise = (sharedNoise ??= valueNoise('grain'));
  const shift = randomStream('plank', name)() * 60;
  // Fibres finer than a pixel would only be static.
  const fibres = Math.min(30, scale * 0.55);
  return (y) => {
    const row = { rings: new Float32Array(columns), stain: new Float32Array(columns) };
    for (let column = 0; column < columns; column++) {
      const x = column / scale;
      let field =
        x +
        3.4 * noise(shift + x * 0.36, shift + y * 0.085) +
        0.22 * noise(shift + x * 1.5, 20 + y * 0.42) +
        0.035 * noise(x * 9, shift + y * 1.6);
      let stain =
        0.26 * noise(shift + x * 0.8, 40 + y * 0.09) +
        // The slant walks the fibres through the lattice, so that they never come round again.
        0.24 * noise(x * fibres, shift + y * 0.8 + x * 1.37) ** 2;
      for (const knot of knots) {
        const away = ((x - knot.x) / 0.3) ** 2 + ((y - knot.y) / 0.62) ** 2;
        field += 0.8 / (1 + away * 0.6);
        stain += 0.42 / (1 + away * away * 9);
      }
      row.rings[column] = field * timber.ringsPerMetre + 1.6 * noise(field * 1.3, shift);
      row.stain[column] = stain;
    }
    return row;
  };
}

/** A year's wood darkens slowly through the summer, and the next spring starts light. */
function ringShade(rings: number): number {
  const season = rings - Math.floor(rings);
  const shade = season < 0.8 ? (season / 0.8) ** 3 : ease((1 - season) / 0.2);
  const year = (Math.imul(Math.floor(rings), 0x9e3779b1) >>> 24) / 255;
  return shade * (0.24 + 0.3 * year);
}

/** A picture of the plank with its grain running down, at `scale` pixels to the metre. */
export function sawPlank(plank: Plank, scale: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  const columns = (canvas.width = Math.ceil(plank.width * scale));
  const rows = (canvas.height = Math.ceil(plank.length * scale));
  const image = new ImageData(columns, rows);
  const { data } = image;
  const { light, dark } = plank.timber;
  const rowAt = grainRows(plank, columns, scale);
  let below = rowAt(0);
  let above = below;
  for (let row = 0, byte = 0; row < rows; row++) {
    if (row % ROW_STEP === 0) [above, below] = [below, rowAt((row + ROW_STEP) / scale)];
    const share = (row % ROW_STEP) / ROW_STEP;
    for (let column = 0; column < columns; column++) {
      const rings = mix(above.rings[column] ?? 0, below.rings[column] ?? 0, share);
      const stain = mix(above.stain[column] ?? 0, below.stain[column] ?? 0, share);
      const shade = Math.min(1, ringShade(rings) + stain);
      data[byte++] = mix(light[0], dark[0], shade);
      data[byte++] = mix(light[1], dark[1], shade);
      data[byte++] = mix(light[2], dark[2], shade);
      data[byte++] = 255;
    }
  }
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}
