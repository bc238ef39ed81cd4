import { TICKS_PER_SECOND } from '../../../core/ticks';

export interface Motion {
  readonly position: number;
  readonly velocity: number;
  readonly acceleration: number;
}

export const AT_REST: Motion = { position: 0, velocity: 0, acceleration: 0 };

/** One tick of flight. It has no clock, and of a spike it knows only the friction. */
export function fly(motion: Motion, friction: number): Motion {
  const acceleration = motion.acceleration * friction;
  const velocity = motion.velocity * friction + acceleration / TICKS_PER_SECOND;
  const position = motion.position + velocity / TICKS_PER_SECOND;
  return {
    position: rounded(position),
    velocity: rounded(velocity),
    acceleration: rounded(acceleration),
  };
}

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}
