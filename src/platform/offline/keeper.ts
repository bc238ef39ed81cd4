import { messageSW, Workbox } from 'workbox-window';

const CHECK_EVERY_MS = 3600_000;

export interface KeeperListener {
  /** Whether every file of the app is really in the cache. */
  cached(whole: boolean): void;
  /** A new version is downloaded, and waits to be let in. */
  updateWaits(foundAtLaunch: boolean): void;
  /** A new version has taken over, here or in another tab: this page's code is out of date. */
  replaced(): void;
}

export interface Keeper {
  /** Looks at the cache again, and mends it if the host can be reached. */
  verify(): Promise<void>;
  applyUpdate(): void;
}

/** Registers the service worker, and keeps its copy of the app whole and up to date. */
export function keepOffline(listener: KeeperListener): Keeper {
  const { serviceWorker } = navigator;
  let registration: ServiceWorkerRegistration | undefined;
  let controller = serviceWorker.controller;

  async function register(): Promise<void> {
    const workbox = new Workbox('./sw.js');
    workbox.addEventListener('waiting', ({ wasWaitingBeforeRegister = false }) => {
      if (registration?.active ?? controller) listener.updateWaits(wasWaitingBeforeRegister);
    });
    workbox.addEventListener('activated', () => void verify());
    registration = await workbox.register({ immediate: true });
  }

  async function verify(): Promise<void> {
    const worker = registration?.active ?? controller;
    listener.cached(worker ? (await messageSW(worker, { type: 'MAKE_WHOLE' })) === true : false);
  }

  async function refresh(): Promise<void> {
    try {
      // A first install that was cut off leaves no worker to update.
      await (registration?.active || registration?.installing ? registration.update() : register());
    } catch {
      // Offline, or the host is down: the next check tries again.
    }
    if (registration?.waiting && registration.active) listener.updateWaits(false);
    await verify();
  }

  serviceWorker.addEventListener('controllerchange', () => {
    // The first claim is only the first install finishing.
    if (controller) listener.replaced();
    controller = serviceWorker.controller;
    void verify();
  });
  document.addEventListener('visibilitychange', () => document.hidden || void refresh());
  addEventListener('online', () => void refresh());
  setInterval(() => void refresh(), CHECK_EVERY_MS);
  void refresh();

  return {
    verify: () => (registration?.active || registration?.installing ? verify() : refresh()),
    applyUpdate: () => registration?.waiting?.postMessage({ type: 'SKIP_WAITING' }),
  };
}
