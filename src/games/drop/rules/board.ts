// The one description of the board: the colliders and the picture are both made from it.
// Lengths are in metres, from the top left corner inside the frame, with y pointing down.
import { clamp, wholesIn } from '../../../core/numbers';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Peg extends Point {
  readonly radius: number;
}

export const BOARD_WIDTH = 10;
export const BOARD_HEIGHT = 12;

/** Small enough for two fully grown pucks to lie side by side in a bucket, so none is squeezed. */
export const PUCK_RADIUS = 0.335;
/** The most that a puck can grow, as a multiple of its first radius. */
export const LARGEST_SIZE = 1.26;

/** The height at which pucks are aimed and released. */
export const DROP_Y = 0.8;
/** The dashed line: a puck can be shoved until its centre has passed it. */
export const SHOVE_LINE_Y = 7.6;

export const JACKPOT = 10_000;
export const BUCKET_POINTS: readonly number[] = [100, 1000, JACKPOT, 1000, 100];
export const BUCKET_WIDTH = BOARD_WIDTH / BUCKET_POINTS.length;
/** Two layers of pucks deep. Any deeper, and no puck would ever be knocked out. */
export const BUCKET_TOP = BOARD_HEIGHT - 1.5;

/** Still 6 px on the smallest picture, which has 20 px to the metre. */
export const DIVIDER_WIDTH = 0.3;
/** The dividers' centres. The outer two are half sunk in the walls, so all buckets are equal. */
export const DIVIDERS = wholesIn([0, BUCKET_POINTS.length]).map((index) => index * BUCKET_WIDTH);

const PEG_RADIUS = 0.15;
const WALL_PEG_RADIUS = 0.55;
const PEG_ROWS = 8;
const FIRST_ROW_Y = 2.1;
const ROW_PITCH = 1;
const COLUMNS = 8;
const COLUMN_PITCH = BOARD_WIDTH / COLUMNS;

function pegRow(row: number): Peg[] {
  const y = FIRST_ROW_Y + row * ROW_PITCH;
  const pegAt = (column: number): Peg => ({ x: column * COLUMN_PITCH, y, radius: PEG_RADIUS });
  if (row % 2 === 0) return wholesIn([1, COLUMNS - 1]).map(pegAt);
  // A plain peg half a pitch from the wall would wedge pucks, and no peg would leave a gutter.
  const halfDiscs = [0, BOARD_WIDTH].map((x) => ({ x, y, radius: WALL_PEG_RADIUS }));
  return [...wholesIn([1, COLUMNS - 2]).map((column) => pegAt(column + 0.5)), ...halfDiscs];
}

export const PEGS: readonly Peg[] = wholesIn([0, PEG_ROWS - 1]).flatMap(pegRow);

export function bucketBeneath(x: number): number {
  return clamp(Math.floor(x / BUCKET_WIDTH), 0, BUCKET_POINTS.length - 1);
}

export function bucketCentre(bucket: number): number {
  return (bucket + 0.5) * BUCKET_WIDTH;
}

export function pointsFor(bucket: number | null): number {
  return bucket === null ? 0 : (BUCKET_POINTS[bucket] ?? 0);
}

/** The nearest aim that keeps a new puck clear of the walls. */
export function withinReach(x: number): number {
  const margin = PUCK_RADIUS + 0.065;
  return clamp(x, margin, BOARD_WIDTH - margin);
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
