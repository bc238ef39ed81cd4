import { mayFlash } from './flash-limiter';
import { calm } from './look';

/** Lights an element once, if Calm and the flash limiter allow. Says whether it did. */
export function flash(element: Element | undefined, peak: number, ms: number): boolean {
  if (!element || calm() || !mayFlash()) return false;
  element.animate({ opacity: [0, peak, 0], offset: [0, 0.25, 1] }, ms);
  return true;
}
