import type { JSX } from 'solid-js';
import { FACE_RADIUS, LOOK_RADIUS, lookOf } from './puck-looks';

/** A side's puck, as it looks on the board. It is decoration: label what holds it. */
export function PuckIcon(props: { side: number }): JSX.Element {
  return (
    <svg class="puck-icon" viewBox="-10 -10 20 20" aria-hidden="true">
      <circle r={LOOK_RADIUS} fill={lookOf(props.side).outline} />
      <circle r={FACE_RADIUS} fill={lookOf(props.side).face} />
      <path
        d={lookOf(props.side).pattern}
        fill="none"
        stroke={lookOf(props.side).ink}
        stroke-width={lookOf(props.side).width}
        stroke-linecap={lookOf(props.side).cap}
      />
    </svg>
  );
}
