import { median } from '../src/core/numbers';

/** Prints one figure. A missed target is marked, and fails the benchmark. */
export function report(name: string, value: string, target?: { text: string; met: boolean }) {
  const verdict = target ? `  [${target.met ? 'met' : 'MISSED'}: ${target.text}]` : '';
  console.log(`${name.padEnd(64)} ${value}${verdict}`);
  if (target && !target.met) process.exitCode = 1;
}

/** The median, with the lowest and highest of the runs. */
export function spread(values: number[], unit: string, digits = 0) {
  const [middle, low, high] = [median(values), Math.min(...values), Math.max(...values)].map(
    (value) => value.toFixed(digits),
  );
  return `${middle} ${unit} (${low}–${high}, ${values.length} runs)`;
}

export function percent(share: number, digits = 1) {
  return `${(share * 100).toFixed(digits)}%`;
}
