/** Keeps the screen on while a child thinks, where the browser allows it. Returns the release. */
export function keepAwake(): () => void {
  const lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  return () => void lock?.then((held) => held?.release()).catch(() => undefined);
}
