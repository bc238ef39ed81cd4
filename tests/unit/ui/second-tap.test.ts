// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { ignoreSecondTap } from '../../../src/ui/second-tap';

/** Which of a tap's events a button hears. */
function tap(clientX: number, timeStamp: number) {
  const button = document.body.appendChild(document.createElement('button'));
  return ['pointerdown', 'click'].filter((type) => {
    let isHeard = false;
    button.addEventListener(type, () => (isHeard = true));
    const event = new MouseEvent(type, { clientX, detail: 1, bubbles: true });
    button.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
    return isHeard;
  });
}

test.each([
  ['later', 100, 1000],
  ['elsewhere', 200, 300],
])('a second tap presses no key, but one that is %s does', (_, clientX, timeStamp) => {
  tap(100, 0);
  ignoreSecondTap(document.body);
  expect(tap(105, 200)).toEqual([]);
  expect(tap(clientX, timeStamp)).toEqual(['pointerdown', 'click']);
});
