// The core build leaves out spatial audio, and has no types of its own.
declare module 'howler/dist/howler.core.min.js' {
  import type { Howler as WholeHowler } from 'howler';
  export { Howl } from 'howler';
  export const Howler: typeof WholeHowler & { state: string };
}
