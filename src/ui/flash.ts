import { mayFlash } from './flash-limiter';
import { calm } from './look';

/** Lights elements once, together, if Calm and the flash limiter allow. */
export function flash(lights: Iterable<Element | undefined>, peak: number, ms: number): void {
  if (calm() || !mayFlash()) return;
  for (const light of lights) light?.animate({ opacity: [0, peak, 0], offset: [0, 0.25, 1] }, ms);
}
