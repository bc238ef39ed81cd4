// What the status line and a screen reader are told.
import { themed } from '../../../ui/look';
import { BUCKET_POINTS, bucketBeneath, JACKPOT, pointsFor } from '../rules/board';
import type { Puck } from '../rules/pucks';
import type { DropEvent, Turn } from '../rules/state';
import { showChange, showPoints } from './points';

type NameOf = (side: number) => string;

const PLACES = ['far left', 'left', 'middle', 'right', 'far right'];

const whose = (name: string): string => (name === 'You' ? 'Your' : `${name}’s`);

export function countPucks(count: number): string {
  return count === 1 ? '1 puck' : `${count} pucks`;
}

export function roundName(round: number, rounds: number): string {
  return round < rounds ? `Round ${round + 1} of ${rounds}` : `Tie-break ${round - rounds + 1}`;
}

/** Whose turn it is, and what for. */
export function promptFor({ phase, held, marks }: Turn, name: string): string {
  const turn = `${whose(name)} turn`;
  if (phase === 'asking') return `${turn}: earn pucks!`;
  if (held > 0) return `${turn}: ${countPucks(held)} to drop.`;
  const earnedNone = marks.length > 0 && !marks.includes(true);
  return earnedNone ? `${turn}: no pucks this time.` : `${turn}: down they go!`;
}

/** What an event changed, if it is worth saying. */
export function newsOf(event: DropEvent, nameOf: NameOf): string | null {
  if (event.kind === 'nudged') return themed('Stuck! A ghostly nudge…', 'Stuck! A little nudge…');
  if (event.kind !== 'landed' && event.kind !== 'knocked') return null;
  const puck = `${whose(nameOf(event.owner))} puck`;
  if (event.kind === 'knocked') return `${puck} is knocked over: ${showChange(event.change)}!`;
  if (event.lastResort) return `${puck} is stuck, and counts ${showPoints(event.change)}.`;
  const cry = event.change === JACKPOT ? `${themed('Wicked', 'Hooray')}! ` : '';
  return `${cry}${puck} scores ${showPoints(event.change)}${cry ? '!' : '.'}`;
}

export function describeAim(x: number): string {
  const bucket = bucketBeneath(x);
  return `Aiming above the ${PLACES[bucket]} bucket, worth ${showPoints(pointsFor(bucket))}.`;
}

/** The picture, in words. */
export function describeBoard(pucks: readonly Puck[], nameOf: NameOf): string {
  const buckets = BUCKET_POINTS.map((points, bucket) => {
    const owners = pucks.filter((puck) => puck.bucket === bucket).map(({ owner }) => owner);
    const contents = [...new Set(owners)].map(
      (side) => `${nameOf(side)} ${owners.filter((owner) => owner === side).length}`,
    );
    return `${showPoints(points)}: ${contents.join(', ') || 'empty'}.`;
  });
  return `A wooden peg board. Pucks in its buckets, from the left. ${buckets.join(' ')}`;
}
