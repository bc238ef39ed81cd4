import { route } from './route';

/**
 * For a screen that moves on once something is stored. A slow disk leaves time to go elsewhere,
 * and whoever has done so must stay there. Call it as the screen opens.
 */
export function watchStillHere(): () => boolean {
  const [opened, address] = [route(), location.href];
  // The address changes a moment before the route does.
  return () => route() === opened && location.href === address;
}
