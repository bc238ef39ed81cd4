import { filtered, samplesIn, type Signal } from './signal';

const WINDOW = samplesIn(0.1);

export function peak(signal: Signal): number {
  return signal.reduce((highest, sample) => Math.max(highest, Math.abs(sample)), 0);
}

/** The loudest tenth of a second in dB below full scale, less the bass that a tablet cannot play. */
export function loudness(signal: Signal): number {
  const heard = filtered(signal, 'high', () => 150);
  let energy = 0;
  let most = 0;
  heard.forEach((sample, index) => {
    energy += sample ** 2 - (heard[index - WINDOW] ?? 0) ** 2;
    most = Math.max(most, energy);
  });
  return 10 * Math.log10(most / WINDOW);
}

export function levelled(signal: Signal, decibels: number): Signal {
  const gain = 10 ** ((decibels - loudness(signal)) / 20);
  return signal.map((sample) => sample * gain);
}
