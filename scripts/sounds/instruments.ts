import { decay, mix, shaped, tone, type Part, type Signal } from './signal';

/** Plays a pitch in hertz for some seconds. */
type Instrument = (pitch: number, seconds: number) => Signal;

type Overtone = readonly [ratio: number, level: number, life: number];

/** Something struck rings with overtones that die at their own pace. */
function struck(...overtones: readonly Overtone[]): Instrument {
  return (pitch, seconds) =>
    mix(
      ...overtones.map(([ratio, level, life]): Part => {
        const ring = tone(seconds, () => pitch * ratio);
        return [0, shaped(ring, decay((seconds * life) / 5)), level];
      }),
    );
}

export const chime = struck([1, 1, 1], [2, 0.28, 0.6], [3, 0.08, 0.4], [4.2, 0.05, 0.2]);
export const marimba = struck([1, 1, 1], [2, 0.15, 0.6], [4, 0.2, 0.25]);
export const woodblock = struck([1, 1, 1], [2.4, 0.35, 0.5], [3.9, 0.15, 0.3]);
export const towerBell = struck(
  [0.5, 0.4, 1.1],
  [1, 1, 1],
  [1.004, 0.4, 1],
  [1.19, 0.45, 0.7],
  [1.5, 0.2, 0.6],
  [2, 0.5, 0.5],
  [2.66, 0.15, 0.3],
  [4.1, 0.08, 0.15],
);

export const horn: Instrument = (pitch, seconds) => {
  const vibrato = (time: number): number =>
    pitch * (1 + 0.006 * Math.min(1, time * 3) * Math.sin(time * 35));
  const breath = tone(seconds, vibrato, [1, 0.55, 0.32, 0.16, 0.08, 0.03]);
  return shaped(breath, decay(1.2), 0.025, seconds * 0.45);
};

export type Note = readonly [start: number, midi: number, seconds: number];

/** MIDI note 72 is the C above middle C. */
export function tune(instrument: Instrument, ...notes: readonly Note[]): Signal {
  return mix(
    ...notes.map(([start, midi, seconds]): Part => [
      start,
      instrument(440 * 2 ** ((midi - 69) / 12), seconds),
    ]),
  );
}

/** Notes one after another, `gap` seconds apart, each ringing for `seconds`. */
export function run(gap: number, seconds: number, ...midis: readonly number[]): Note[] {
  return midis.map((midi, index) => [index * gap, midi, seconds]);
}
