/**
 * Four flashes span three gaps, 1,110 ms, so a second holds three at most even when one is
 * painted 100 ms late. A victory's flashes, 500 ms apart, pass with 130 ms to spare.
 */
export const FLASH_GAP_MS = 370;

let lastFlash = -Infinity;

/** Ask just before anything flashes. A yes is good for one rise and fall, starting now. */
export function mayFlash(): boolean {
  const now = performance.now();
  if (now - lastFlash < FLASH_GAP_MS) return false;
  lastFlash = now;
  return true;
}
