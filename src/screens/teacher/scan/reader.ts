import { createSignal, onCleanup } from 'solid-js';
import type { Backup } from '../../../backup/format';
import { attempt } from '../../../core/attempt';
import { message, type Message } from '../../../core/message';
import { Refusal } from '../../../core/refusal';
import { GAMES } from '../../../games/registry';
import { bareCode } from '../../../lessons/codes/characters';
import { readCode } from '../../../lessons/codes/lesson-code';
import { watch } from '../../../platform/moving-codes/camera';
import { loadErasureCode } from '../../../platform/moving-codes/erasure-code';
import { gatherer } from '../../../platform/moving-codes/gathering';
import { codesIn } from '../../../platform/moving-codes/seeing';
import { keepAwake } from '../../../platform/wake-lock';

const LESSON_LINK = /#\/lesson\?code=([^&]{1,40})/;
/** After this long out of view, a code that is shown is one that someone means to show anew. */
const ABSENCE_MS = 2000;

/** What the camera is doing, or last saw. */
export type Seen =
  | { readonly kind: 'starting' | 'looking' | 'whole' | 'again' | 'discarded' }
  | { readonly kind: 'part'; readonly got: number; readonly needed: number }
  | { readonly kind: 'fault' | 'off'; readonly reason: Message };

export interface Reader {
  seen(): Seen;
  /** The last complaint about a moving code, until one is read whole. */
  fault(): Message | undefined;
  start(video: HTMLVideoElement): void;
  /** What was read may be read again, once it has been taken out of view. */
  forget(): void;
}

interface Listener {
  onBundle(backup: Backup): void;
  /** `isAlone`: no moving code has been seen, so the lesson is what the camera was opened for. */
  onLesson(code: string, isAlone: boolean): void;
}

export function createReader({ onBundle, onLesson }: Listener): Reader {
  const [seen, setSeen] = createSignal<Seen>({ kind: 'starting' });
  const [fault, setFault] = createSignal<Message>();
  const leaving = new AbortController();
  let gather = gatherer();
  let [hasFrames, isForgetting, lastSeenAt, lastWhole] = [false, false, 0, ''];
  onCleanup(() => leaving.abort());
  onCleanup(keepAwake());

  function readText(text: string): void {
    const [, code] = LESSON_LINK.exec(text) ?? [];
    const { value, refusal } = code ? attempt(readCode, bareCode(code), GAMES) : {};
    if (value) onLesson(value.code, !hasFrames);
    else setSeen({ kind: 'fault', reason: refusal ?? message('scan.stranger') });
  }

  function read(codes: readonly Uint8Array[]): void {
    if (performance.now() - lastSeenAt > ABSENCE_MS) {
      if (isForgetting) gather = gatherer();
      if (seen().kind === 'discarded') setSeen({ kind: 'looking' });
      [isForgetting, lastWhole] = [false, ''];
    }
    if (codes.length > 0) lastSeenAt = performance.now();
    const sightings = codes.map(gather);
    hasFrames ||= sightings.some(({ kind }) => kind !== 'other');
    for (const one of sightings) {
      if (one.kind === 'other') readText(one.text);
      if (one.kind === 'fault') setFault(one.reason);
      if (one.kind === 'again' && one.key !== lastWhole) setSeen({ kind: 'again' });
      if (one.kind !== 'whole') continue;
      lastWhole = one.key;
      setFault();
      setSeen({ kind: 'whole' });
      onBundle(one.backup);
    }
    // Of two in view, the bar follows the one that is nearer its end.
    const [nearest] = sightings
      .filter((one) => one.kind === 'part')
      .sort((a, b) => b.got / b.needed - a.got / a.needed);
    if (nearest) setSeen(nearest);
    else if (sightings.some(({ kind }) => kind === 'fault')) setSeen({ kind: 'looking' });
  }

  async function start(video: HTMLVideoElement): Promise<void> {
    setSeen({ kind: 'starting' });
    const { signal } = leaving;
    try {
      await loadErasureCode();
      if (signal.aborted) return;
      await watch({
        ...{ video, signal },
        onStart: () => setSeen({ kind: 'looking' }),
        async onPicture(picture) {
          const codes = await codesIn(picture);
          if (!signal.aborted) read(codes);
        },
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setSeen({ kind: 'off', reason: error.reason });
    }
  }

  function forget(): void {
    isForgetting = true;
    if (['whole', 'again'].includes(seen().kind)) setSeen({ kind: 'discarded' });
  }

  return { seen, fault, start: (video) => void start(video), forget };
}
