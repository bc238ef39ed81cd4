import { createSignal } from 'solid-js';
import type { Backup } from '../../../backup/format';

export interface Arrival {
  readonly backup: Backup;
  readonly name: string;
}

// It outlives the screen: the tablets have been told Done, so a stray Back must not lose them.
export const [waiting, setWaiting] = createSignal<readonly Arrival[]>([]);
