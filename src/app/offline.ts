import { createSignal } from 'solid-js';
import { can } from '../platform/abilities';
import type { Keeper } from '../platform/offline/keeper';
import { route } from './route';
import { hasUnsaved } from './shelf';

const [offlineReady, setOfflineReady] = createSignal(false);
const [updateWaits, setUpdateWaits] = createSignal(false);
const [installOffer, setInstallOffer] = createSignal<() => void>();
let keeper: Keeper | undefined;
let outdated = false;

export { installOffer, offlineReady, setInstallOffer, updateWaits };

const isHome = (): boolean => route().name === '';

export async function startKeeper(): Promise<void> {
  if (!can.keepOffline || import.meta.env.DEV) return;
  const { keepOffline } = await import('../platform/offline/keeper');
  keeper = keepOffline({
    cached: setOfflineReady,
    updateWaits(foundAtLaunch) {
      setUpdateWaits(true);
      if (foundAtLaunch && isHome()) setTimeout(applyUpdate);
    },
    replaced() {
      outdated = true;
      setUpdateWaits(true);
      if (isHome()) reloadIfSafe();
    },
  });
}

/** A reload would drop whatever could not be stored, so then it waits to be asked for. */
function reloadIfSafe(): void {
  if (!hasUnsaved()) location.reload();
}

export function applyUpdate(): void {
  if (outdated) location.reload();
  else keeper?.applyUpdate();
}

/** Home is where no match can be lost, and where the offline mark must be true. */
export function arriveHome(): void {
  if (outdated) reloadIfSafe();
  else void keeper?.verify();
}
