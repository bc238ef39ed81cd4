import type { Locator, Page } from '@playwright/test';

export async function centreOf(target: Locator) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Every finger is down before any lifts, so the browser sends no click at all. */
export async function touchTogether(page: Page, ...targets: Locator[]) {
  const points = await Promise.all(
    targets.map(async (target, id) => ({ id, ...(await centreOf(target)) })),
  );
  const browser = await page.context().newCDPSession(page);
  for (let down = 1; down <= points.length; down++) {
    await browser.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: points.slice(0, down),
    });
  }
  await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await browser.detach();
}
