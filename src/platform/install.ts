interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Hands over the browser's install dialog when it offers one, and undefined once that is spent. */
export function onInstallOffer(listener: (install: (() => void) | undefined) => void): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    listener(() => {
      listener(undefined);
      (event as InstallPrompt).prompt().catch(() => undefined);
    });
  });
  addEventListener('appinstalled', () => listener(undefined));
}

export function isInstalled(): boolean {
  return matchMedia('(display-mode: standalone)').matches;
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isApplePhoneOrTablet(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad/.test(userAgent) || (userAgent.includes('Mac') && maxTouchPoints > 1);
}
