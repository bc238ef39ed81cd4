import type { JSX } from 'solid-js';

/** Some screen readers send a pointer-down and then a keyboard-like click for one press. */
const ECHO_MS = 300;

/**
 * Makes a button answer once, on pointer-down or to a keyboard's click. A tap that overlaps
 * another, or follows a flick, gives no click at all.
 */
export function onPress(press: () => void): JSX.HTMLAttributes<HTMLButtonElement> {
  let pointerDownAt = -Infinity;
  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      pointerDownAt = event.timeStamp;
      press();
    },
    // A button that took focus from the mouse would catch the next Enter.
    onMouseDown: (event) => event.preventDefault(),
    onKeyDown: () => (pointerDownAt = -Infinity),
    onClick({ detail, timeStamp }) {
      if (detail === 0 && timeStamp - pointerDownAt > ECHO_MS) press();
    },
  };
}
