import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AMBIENCE } from '../../../scripts/sounds/ambience';
import { CLIPS_FOLDER, encode, synthesise } from '../../../scripts/sounds/clips';
import { loudness, peak } from '../../../scripts/sounds/loudness';
import { render, samplesIn } from '../../../scripts/sounds/signal';
import { sum } from '../../../src/core/numbers';
import { LOOP_MARGIN_SECONDS, LOOP_SECONDS } from '../../../src/platform/audio/loops';

const clips = synthesise();
const loops = clips.filter(({ name }) => name in AMBIENCE);
const effects = clips.filter(({ name }) => !(name in AMBIENCE));
const committed = (file: string) => readFileSync(new URL(file, CLIPS_FOLDER));

test('the meter reads a full-scale 1 kHz tone as -3 dB', () => {
  expect(loudness(render(0.5, (time) => Math.sin(2000 * Math.PI * time)))).toBeCloseTo(-3, 0);
});

test.each(effects)(
  '$name is short, unclipped, of matched loudness and ends without a click',
  ({ signal }) => {
    expect(signal.length).toBeLessThan(samplesIn(3.5));
    expect(peak(signal)).toBeLessThan(0.9);
    expect(loudness(signal)).toBeCloseTo(-16, 0);
    expect(peak(signal.subarray(0, 2))).toBeLessThan(0.01);
    expect(peak(signal.subarray(-20))).toBeLessThan(0.01);
  },
);

test.each(loops)('$name lies under the effects and loops with no step or lull', ({ signal }) => {
  const [margin, length] = [samplesIn(LOOP_MARGIN_SECONDS), samplesIn(LOOP_SECONDS)];
  expect(peak(signal)).toBeLessThan(0.5);
  expect(loudness(signal)).toBeCloseTo(-22, 0);
  expect(signal.subarray(length)).toEqual(signal.subarray(0, 2 * margin));

  const before = signal.subarray(0, margin);
  const steps = before.subarray(1).map((sample, index) => sample - (before[index] ?? NaN));
  expect(Math.abs((signal[margin] ?? NaN) - (signal[margin - 1] ?? NaN))).toBeLessThan(peak(steps));
  expect(Math.abs(loudness(signal.subarray(margin, 2 * margin)) - loudness(before))).toBeLessThan(
    3,
  );
});

test('the committed clips are what the script makes, and under 400 kB in all', async () => {
  const files = readdirSync(CLIPS_FOLDER);
  expect(files.sort()).toEqual(clips.map(({ name }) => `${name}.mp3`).sort());
  expect(sum(files.map((file) => committed(file).length))).toBeLessThan(400_000);
  // Lengths and not bytes, since Math.sin may differ in its last digit between machines.
  for (const clip of clips) {
    expect(committed(`${clip.name}.mp3`).length, clip.name).toBe((await encode(clip)).length);
  }
});
