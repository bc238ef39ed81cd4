import { createEffect, createSignal } from 'solid-js';
import type { Player } from '../platform/audio/player';
import type { Sounds } from '../ui/sounds';
import { settings } from './preferences';

const [player, setPlayer] = createSignal<Player>();
const [ambienceWanted, setAmbience] = createSignal(false);

/** Silent until the player has loaded, and for good if it cannot. */
export const sounds: Sounds = {
  play: (name) => player()?.play(name),
  hush: () => player()?.hush(),
  setAmbience,
};

export function followSoundSettings(): void {
  createEffect(() => {
    const { muted, effects, ambience, theme } = settings();
    player()?.configure({ effects: effects && !muted, ambience: ambience && !muted, theme });
  });
  createEffect(() => player()?.setAmbience(ambienceWanted()));
}

export async function loadSounds(): Promise<void> {
  const { createPlayer } = await import('../platform/audio/player');
  setPlayer(createPlayer());
}
