import { createEffect, createSignal, untrack } from 'solid-js';
import type { Backup } from '../../../backup/format';
import { tabletLabel } from '../../../device/bundles';
import { say } from '../../../language/say';
import { createMerging, type Merging } from '../backup/merging';
import { setWaiting, waiting, type Arrival } from './waiting';

/** Bundles that arrive one by one, under one preview and one merge. */
export interface Collecting {
  readonly merging: Merging;
  /** Read, and not merged yet. */
  waiting(): Backup[];
  /** The devices whose results were read on this visit, merged or not. */
  tablets(): string[];
  add(backup: Backup, name?: string): void;
  /** After the comparing was cancelled, or failed. */
  compareAgain(): void;
}

function nameOf(backup: Backup): string {
  const number = tabletLabel(backup);
  return say(backup.kind === 'class-pack' ? 'scan.classFrom' : 'moving.tablet', { number });
}

export function createCollecting(listener: {
  onMerged(backups: readonly Backup[]): void;
  onDropped(): void;
}): Collecting {
  const [merged, setMerged] = createSignal<readonly Backup[]>([]);
  const backups = (): Backup[] => waiting().map(({ backup }) => backup);
  const merging = createMerging((opened) => {
    setMerged((before) => [...before, ...opened.backups]);
    setWaiting((all) => all.filter(({ backup }) => !opened.backups.includes(backup)));
    listener.onMerged(opened.backups);
  });

  let offered: readonly Arrival[] = [];
  // One that arrives during a merge waits for its end, since opening would cancel it.
  createEffect(() => {
    if (merging.task.isBusy() || waiting() === offered) return;
    offered = waiting();
    if (offered.length === 0) return;
    const [names, all] = [offered.map(({ name }) => name), backups()];
    untrack(() => merging.open(names, async () => all));
  });

  function drop(): void {
    setWaiting([]);
    merging.drop();
    listener.onDropped();
  }

  return {
    merging: { ...merging, drop },
    waiting: backups,
    tablets: () => [
      ...new Set([...merged(), ...backups()].flatMap((one) => (one.stretch ? one.device : []))),
    ],
    compareAgain: () => setWaiting((all) => [...all]),
    add: (backup, name = nameOf(backup)) => setWaiting((all) => [...all, { backup, name }]),
  };
}
