import { lastTap } from './last-tap';

const SAME_TAP_MS = 800;
const SAME_PLACE_PX = 24;

/** A `ref` for what appears under a finger. It ignores the rest of the double tap that brought it. */
export function ignoreSecondTap(element: HTMLElement): void {
  const first = lastTap();
  // A keyboard's click has no place.
  if (!first?.detail) return;
  const { clientX, clientY, timeStamp } = first;
  const over = new AbortController();
  function ignore(event: MouseEvent): void {
    const distance = Math.hypot(event.clientX - clientX, event.clientY - clientY);
    // A tap anywhere else ends it.
    if (event.timeStamp - timeStamp > SAME_TAP_MS || distance > SAME_PLACE_PX) return over.abort();
    event.preventDefault();
    event.stopPropagation();
  }
  // Keys answer before the click.
  for (const type of ['pointerdown', 'click'] as const) {
    element.addEventListener(type, ignore, { capture: true, signal: over.signal });
  }
}
