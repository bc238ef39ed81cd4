import { writeFileSync } from 'node:fs';
import { CLIPS_FOLDER, encode, synthesise } from './clips';
import { loudness, peak } from './loudness';
import { SAMPLE_RATE } from './signal';

const rows: Record<string, object> = {};
for (const clip of synthesise()) {
  const mp3 = await encode(clip);
  writeFileSync(new URL(`${clip.name}.mp3`, CLIPS_FOLDER), mp3);
  rows[clip.name] = {
    seconds: Number((clip.signal.length / SAMPLE_RATE).toFixed(2)),
    peak: Number(peak(clip.signal).toFixed(2)),
    dB: Number(loudness(clip.signal).toFixed(1)),
    bytes: mp3.length,
  };
}
console.table(rows);
