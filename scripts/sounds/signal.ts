import { randomStream } from '../../src/core/random';

export const SAMPLE_RATE = 44_100;

/** Mono samples between -1 and 1. */
export type Signal = Float32Array;
/** A value for each moment, in seconds from the start. */
export type Curve = (time: number) => number;

export function samplesIn(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function render(seconds: number, curve: Curve): Signal {
  return new Float32Array(samplesIn(seconds)).map((_, index) => curve(index / SAMPLE_RATE));
}

export function noise(seconds: number, name: string): Signal {
  const random = randomStream('noise', name);
  return render(seconds, () => random() * 2 - 1);
}

/** A tone that follows a pitch in hertz, with these strengths for its harmonics. */
export function tone(seconds: number, pitch: Curve, harmonics: readonly number[] = [1]): Signal {
  let phase = 0;
  return render(seconds, (time) => {
    phase += (2 * Math.PI * pitch(time)) / SAMPLE_RATE;
    return harmonics.reduce(
      (total, level, index) => total + level * Math.sin(phase * (index + 1)),
      0,
    );
  });
}

/** Multiplies by an envelope, and eases both ends so that neither clicks. */
export function shaped(signal: Signal, envelope: Curve, attack = 0.003, release = 0.02): Signal {
  const end = (signal.length - 1) / SAMPLE_RATE;
  return signal.map((sample, index) => {
    const time = index / SAMPLE_RATE;
    return sample * envelope(time) * Math.min(1, time / attack, (end - time) / release);
  });
}

export function decay(seconds: number): Curve {
  return (time) => Math.exp(-time / seconds);
}

export type Part = readonly [start: number, signal: Signal, level?: number];

export function mix(...parts: readonly Part[]): Signal {
  const ends = parts.map(([start, signal]) => samplesIn(start) + signal.length);
  const mixed = new Float32Array(Math.max(...ends));
  for (const [start, signal, level = 1] of parts) {
    const offset = samplesIn(start);
    signal.forEach((sample, index) => {
      mixed[offset + index] = (mixed[offset + index] ?? 0) + sample * level;
    });
  }
  return mixed;
}

/** A state-variable filter, whose cut-off may move. It is stable up to about 6 kHz. */
export function filtered(
  signal: Signal,
  pass: 'low' | 'band' | 'high',
  cutoff: Curve,
  resonance = 0.7,
): Signal {
  const state = { low: 0, band: 0, high: 0 };
  return signal.map((sample, index) => {
    const step = 2 * Math.sin((Math.PI * cutoff(index / SAMPLE_RATE)) / SAMPLE_RATE);
    state.low += step * state.band;
    state.high = sample - state.low - state.band / resonance;
    state.band += step * state.high;
    return state[pass];
  });
}

/** A few dull echoes, for a sense of the open air. */
export function echoed(signal: Signal, level: number): Signal {
  const dull = filtered(signal, 'low', () => 2200);
  const delays = [0.061, 0.107, 0.173, 0.251, 0.337];
  return mix(
    [0, signal],
    ...delays.map((delay, index): Part => [delay, dull, level * 0.6 ** index]),
  );
}
