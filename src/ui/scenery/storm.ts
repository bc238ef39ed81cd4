import { between, randomStream, type Range } from '../../core/random';
import { FLASH_GAP_MS, mayFlash } from '../flash-limiter';
import type { Flash } from './lightning';

const LULL_MS: Range = [5000, 12_000];
/** A flicker, the stroke itself and its afterglow. */
const STAGES = [0.55, 1, 0.4];
const STAGE_MS = FLASH_GAP_MS + 30;

interface Watcher {
  onFlash(flash: Flash): void;
  onThunder(): void;
}

export interface Storm {
  strike(): void;
  stop(): void;
}

/** Strikes now and then until stopped. Thunder comes with a strike's first granted flash. */
export function startStorm(seed: number, { onFlash, onThunder }: Watcher): Storm {
  const random = randomStream('storm', seed);
  let lull: ReturnType<typeof setTimeout>;
  let nextStage: ReturnType<typeof setTimeout> | undefined;

  function flicker(strike: number, stage: number, thundered: boolean): void {
    const strength = STAGES[stage];
    if (strength === undefined) return;
    const granted = mayFlash();
    nextStage = setTimeout(() => flicker(strike, stage + 1, thundered || granted), STAGE_MS);
    if (granted) onFlash({ strike, strength });
    if (granted && !thundered) onThunder();
  }

  function wait(): void {
    lull = setTimeout(strike, between(random, LULL_MS));
  }

  function stop(): void {
    clearTimeout(lull);
    clearTimeout(nextStage);
  }

  function strike(): void {
    stop();
    wait();
    flicker(Math.floor(random() * 1e6), 0, false);
  }

  wait();
  return { strike, stop };
}
