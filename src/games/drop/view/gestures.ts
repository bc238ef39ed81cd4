// Fingers on the board, in the board's metres. Each finger is followed on its own.
import { DROP_Y, type Point } from '../rules/board';
import { canRelease, shovable, type DropState, type Move } from '../rules/state';
import type { Direction } from '../rules/tuning';

/** A finger that lands above this always aims, even while a puck could be shoved. */
const AIMING_STRIP_Y = DROP_Y + 1.2;
const FLICK_METRES = 0.7;

interface Finger {
  readonly from: Point;
  /** An `undecided` finger becomes a flick if it moves, and a tap that drops a puck if not. */
  readonly role: 'aiming' | 'undecided';
}

export interface Gestures {
  down(finger: number, at: Point): void;
  move(finger: number, at: Point): void;
  up(finger: number, at: Point): void;
  cancel(finger: number): void;
}

export function readGestures(state: () => DropState, make: (move: Move) => void): Gestures {
  const fingers = new Map<number, Finger>();
  return {
    down(id, at) {
      const aims = canRelease(state().turn) && (at.y < AIMING_STRIP_Y || !shovable(state()));
      fingers.set(id, { from: at, role: aims ? 'aiming' : 'undecided' });
      if (aims) make({ kind: 'aim', x: at.x });
    },
    move(id, at) {
      const finger = fingers.get(id);
      if (finger?.role === 'aiming') make({ kind: 'aim', x: at.x });
      const direction = finger?.role === 'undecided' && flickFrom(finger.from, at);
      if (!direction) return;
      fingers.delete(id);
      make({ kind: 'shove', direction });
    },
    up(id, at) {
      if (!fingers.delete(id)) return;
      make({ kind: 'aim', x: at.x });
      make({ kind: 'release' });
    },
    cancel: (id) => void fingers.delete(id),
  };
}

function flickFrom(from: Point, to: Point): Direction | null {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.hypot(across, down) < FLICK_METRES) return null;
  if (Math.abs(across) >= Math.abs(down)) return across < 0 ? 'left' : 'right';
  return down < 0 ? 'up' : 'down';
}
