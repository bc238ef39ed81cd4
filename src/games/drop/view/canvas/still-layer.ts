// Everything that never moves, painted once for each size. The light comes from the top left.
import {
  BOARD_HEIGHT,
  BOARD_WIDTH,
  BUCKET_POINTS,
  BUCKET_TOP,
  BUCKET_WIDTH,
  bucketCentre,
  DIVIDER_WIDTH,
  DIVIDERS,
  DROP_Y,
  JACKPOT,
  PEGS,
  SHOVE_LINE_Y,
  type Peg,
} from '../../rules/board';
import { boardPen, FRAME, PICTURE_HEIGHT, PICTURE_WIDTH, PLATE } from './picture';
import { blend, fillDisc, glow, traceRounded, traceStar, type Box, type Pen } from './shapes';
import { sawPlank, type Timber } from './wood';

const PINE: Timber = { light: [250, 218, 162], dark: [196, 130, 66], ringsPerMetre: 3.1 };
const OAK: Timber = { light: [172, 106, 52], dark: [84, 42, 16], ringsPerMetre: 9 };
const WALNUT: Timber = { light: [122, 70, 34], dark: [52, 25, 10], ringsPerMetre: 13 };

/** Between pegs, where they cannot be taken for one. */
const KNOTS = [
  { x: 1.9, y: 4.2 },
  { x: 7.5, y: 7 },
];

const FIELD: Box = { x: 0, y: 0, width: BOARD_WIDTH, height: BOARD_HEIGHT };
const shadow = (alpha: number): string => `rgba(58, 26, 6, ${alpha})`;
const shine = (alpha: number): string => `rgba(255, 226, 176, ${alpha})`;

export function paintBoard(canvas: HTMLCanvasElement, scale: number): void {
  const pen = boardPen(canvas, scale);
  if (!pen) return;
  traceRounded(pen, { x: -FRAME, y: -FRAME, width: PICTURE_WIDTH, height: PICTURE_HEIGHT }, FRAME);
  pen.clip();
  const back = {
    timber: PINE,
    name: 'back',
    width: BOARD_WIDTH,
    length: BOARD_HEIGHT,
    knots: KNOTS,
  };
  pen.drawImage(sawPlank(back, scale), 0, 0, BOARD_WIDTH, BOARD_HEIGHT);
  paintMarkings(pen);
  shadeEdges(pen);
  for (const peg of PEGS) paintPeg(pen, peg);
  for (const x of DIVIDERS) paintDivider(pen, x, scale);
  paintFrame(pen, scale);
}

function paintMarkings(pen: Pen): void {
  // The groove along which a puck is aimed.
  traceRounded(pen, { x: 0.35, y: DROP_Y - 0.06, width: BOARD_WIDTH - 0.7, height: 0.12 }, 0.06);
  const groove = pen.createLinearGradient(0, DROP_Y - 0.06, 0, DROP_Y + 0.06);
  pen.fillStyle = blend(groove, shadow(0.55), shadow(0.25), shine(0.7));
  pen.fill();

  pen.save();
  pen.strokeStyle = '#a3341b';
  pen.lineWidth = 0.06;
  pen.lineCap = 'round';
  pen.setLineDash([0.24, 0.26]);
  pen.beginPath();
  pen.moveTo(0.13, SHOVE_LINE_Y);
  pen.lineTo(BOARD_WIDTH, SHOVE_LINE_Y);
  pen.stroke();
  pen.restore();

  BUCKET_POINTS.forEach((points, bucket) => {
    const depth = pen.createLinearGradient(0, BUCKET_TOP, 0, BOARD_HEIGHT);
    pen.fillStyle =
      points === JACKPOT
        ? blend(depth, 'rgba(255, 200, 30, 0)', 'rgba(255, 200, 30, 0.75)')
        : blend(depth, shadow(0), shadow(0.14));
    pen.fillRect(bucket * BUCKET_WIDTH, BUCKET_TOP, BUCKET_WIDTH, BOARD_HEIGHT - BUCKET_TOP);
    if (points !== JACKPOT) return;
    traceStar(pen, { x: bucketCentre(bucket), y: BUCKET_TOP + 0.78 }, 5, 0.48, 0.22);
    pen.fillStyle = '#fff6cf';
    pen.strokeStyle = '#d9930d';
    pen.lineWidth = 0.05;
    pen.lineJoin = 'round';
    pen.fill();
    pen.stroke();
  });
}

/** The frame stands proud of the board, and shades it. */
function shadeEdges(pen: Pen): void {
  for (const [x0, y0, x1, y1] of [
    [0, 0, 0.4, 0],
    [0, 0, 0, 0.45],
    [BOARD_WIDTH, 0, BOARD_WIDTH - 0.18, 0],
  ] as const) {
    pen.fillStyle = blend(
      pen.createLinearGradient(x0, y0, x1, y1),
      shadow(0.4),
      shadow(0.1),
      shadow(0),
    );
    pen.fillRect(FIELD.x, FIELD.y, FIELD.width, FIELD.height);
  }
}

function paintPeg(pen: Pen, { x, y, radius }: Peg): void {
  glow(pen, { x: x + 0.05, y: y + 0.08 }, radius - 0.06, radius + 0.07, shadow(0.42), shadow(0));
  // Half of a disc in the left wall is hidden, so its highlight goes on the half that shows.
  const lit = { x: x + radius * (x === 0 ? 0.35 : -0.35), y: y - radius * 0.38 };
  const round = pen.createRadialGradient(lit.x, lit.y, 0, x, y, radius);
  fillDisc(pen, { x, y }, radius, blend(round, '#8f5528', '#5f3214', '#341806'));
  glow(pen, lit, 0, 0.03 + radius * 0.2, shine(radius > 0.2 ? 0.4 : 0.9), shine(0));
}

function paintDivider(pen: Pen, centre: number, scale: number): void {
  const [x, width] = [centre - DIVIDER_WIDTH / 2, DIVIDER_WIDTH];
  // Its foot runs on under the plate, so only the top is seen to be round.
  const post = { x, y: BUCKET_TOP, width, height: BOARD_HEIGHT - BUCKET_TOP + width };
  traceRounded(pen, { ...post, x: x + 0.07, y: BUCKET_TOP + 0.07 }, width / 2);
  pen.fillStyle = shadow(0.18);
  pen.fill();

  pen.save();
  traceRounded(pen, post, width / 2);
  pen.clip();
  layPlank(pen, WALNUT, post, scale);
  const round = pen.createLinearGradient(x, 0, x + width, 0);
  pen.fillStyle = blend(round, shadow(0.4), shine(0.14), shadow(0), shadow(0.35), shadow(0.8));
  pen.fillRect(x, post.y, width, post.height);
  pen.restore();
}

/** Fills a box with wood whose grain runs along its longer side. */
function layPlank(pen: Pen, timber: Timber, { x, y, width, height }: Box, scale: number): void {
  const [across, length] = [Math.min(width, height), Math.max(width, height)];
  const plank = sawPlank({ timber, name: `${x},${y}`, width: across, length }, scale);
  pen.save();
  pen.translate(x, y);
  if (width > height) pen.transform(0, 1, 1, 0, 0, 0);
  pen.drawImage(plank, 0, 0, across, length);
  pen.restore();
}

function paintFrame(pen: Pen, scale: number): void {
  const upright = { y: -FRAME, width: FRAME, height: PICTURE_HEIGHT };
  const rail = { x: -FRAME, width: PICTURE_WIDTH };
  for (const box of [
    { ...upright, x: -FRAME },
    { ...upright, x: BOARD_WIDTH },
    { ...rail, y: -FRAME, height: FRAME },
    { ...rail, y: BOARD_HEIGHT, height: PLATE },
  ]) {
    layPlank(pen, OAK, box, scale);
    const { x, y, width, height } = box;
    const bevel =
      width > height
        ? pen.createLinearGradient(0, y, 0, y + height)
        : pen.createLinearGradient(x, 0, x + width, 0);
    pen.fillStyle = blend(bevel, shine(0.28), shine(0), shadow(0), shadow(0.1), shadow(0.5));
    pen.fillRect(x, y, width, height);
  }
  pen.strokeStyle = shadow(0.85);
  pen.lineWidth = 0.04;
  pen.strokeRect(-0.02, -0.02, BOARD_WIDTH + 0.04, BOARD_HEIGHT + 0.04);
  traceRounded(pen, { ...rail, y: -FRAME, height: PICTURE_HEIGHT }, FRAME);
  pen.lineWidth = 0.08;
  pen.stroke();

  for (const x of [-FRAME / 2 + 0.02, BOARD_WIDTH + FRAME / 2 - 0.02]) {
    for (const y of [-FRAME / 2 + 0.03, BOARD_HEIGHT / 2, BOARD_HEIGHT + PLATE / 2]) {
      fillDisc(pen, { x: x + 0.01, y: y + 0.02 }, 0.095, shadow(0.7));
      const brass = pen.createRadialGradient(x - 0.03, y - 0.03, 0, x, y, 0.08);
      fillDisc(pen, { x, y }, 0.08, blend(brass, '#fff1b8', '#d9a53a', '#94651a'));
    }
  }
}
