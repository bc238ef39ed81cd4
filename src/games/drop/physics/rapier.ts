import type RapierModule from '@dimforge/rapier2d-compat';

export type Rapier = typeof RapierModule;

let loading: Promise<Rapier> | undefined;

/** Fetches and starts Rapier once: a second `init()` would orphan the worlds of the first. */
export function loadRapier(): Promise<Rapier> {
  loading ??= import('@dimforge/rapier2d-compat')
    .then(async ({ default: rapier }) => {
      await rapier.init();
      return rapier;
    })
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}
