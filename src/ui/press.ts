/** Some screen readers send a pointer-down and then a keyboard-like click for one press. */
const ECHO_MS = 300;

/**
 * A button's `ref`: it then answers once, on pointer-down or to a keyboard's click. A tap that
 * overlaps another, or follows a flick, gives no click at all.
 */
export function onPress(press: () => void): (button: HTMLButtonElement) => void {
  return (button) => {
    let pointerDownAt = -Infinity;
    button.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) return;
      pointerDownAt = event.timeStamp;
      press();
    });
    // A button that took focus from the mouse would catch the next Enter.
    button.addEventListener('mousedown', (event) => event.preventDefault());
    button.addEventListener('keydown', () => (pointerDownAt = -Infinity));
    button.addEventListener('click', ({ detail, timeStamp }) => {
      if (detail === 0 && timeStamp - pointerDownAt > ECHO_MS) press();
    });
  };
}
