import { createEffect, createSignal, ErrorBoundary, lazy, onMount, Show, type JSX } from 'solid-js';
import { calm, flickering, setCalm, setTheme, theme } from '../ui/look';
import { startKeeper } from './offline';
import { settings } from './preferences';
import { followSoundSettings, loadSounds, sounds } from './sounds';
import { painted, setPainted, stage, strikes } from './stage';

const Backdrop = lazy(() => import('../ui/scenery/backdrop'));

/** Theme, Calm, sound and the backdrop. All that can wait loads after the first screen is up. */
export function Surroundings(): JSX.Element {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const [systemCalm, setSystemCalm] = createSignal(reducedMotion.matches);
  reducedMotion.addEventListener('change', ({ matches }) => setSystemCalm(matches));

  createEffect(() => {
    const { dataset } = document.documentElement;
    dataset.theme = setTheme(settings().theme);
    dataset.calm = String(setCalm(stage()?.calm || (settings().calm ?? systemCalm())));
  });
  followSoundSettings();

  onMount(() =>
    requestAnimationFrame(() =>
      setTimeout(() => {
        setPainted(true);
        // Play goes on without either; home says so when the app is not ready for offline.
        for (const start of [loadSounds, startKeeper]) start().catch(() => undefined);
      }),
    ),
  );

  return (
    <Show when={painted()}>
      <ErrorBoundary fallback={() => null}>
        <Backdrop
          theme={theme()}
          calm={calm()}
          quiet={stage()?.over === true || flickering()}
          strikes={strikes()}
          onThunder={() => stage() && sounds.play('thunder')}
        />
      </ErrorBoundary>
    </Show>
  );
}
