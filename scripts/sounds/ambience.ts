import { LOOP_MARGIN_SECONDS, LOOP_SECONDS, type LoopName } from '../../src/platform/audio/loops';
import {
  decay,
  echoed,
  filtered,
  mix,
  noise,
  samplesIn,
  shaped,
  tone,
  type Part,
  type Signal,
} from './signal';

const OVERLAP = 1;

/** Gusting air. Its two ends fade at equal power, so they join unheard when folded together. */
function wind(name: string, pitch: number, resonance: number): Signal {
  const seconds = LOOP_SECONDS + OVERLAP;
  const gust = (time: number): number => {
    const turn = (2 * Math.PI * time) / LOOP_SECONDS;
    return 1 - 0.3 * Math.cos(2 * turn) + 0.15 * Math.cos(3 * turn);
  };
  const air = filtered(noise(seconds, name), 'band', (time) => pitch * gust(time), resonance);
  const soft = filtered(air, 'low', () => pitch * 2.5);
  return shaped(
    soft,
    (time) => gust(time) * Math.sqrt(Math.min(1, time / OVERLAP, (seconds - time) / OVERLAP)),
  );
}

/** A rough, falling buzz through a throat's two resonances. */
function caw(pitch: number, seconds: number): Signal {
  const arch = (time: number): number =>
    pitch * (0.86 + 0.2 * Math.sin(0.5 + (2.6 * time) / seconds));
  const buzz = tone(
    seconds,
    (time) => arch(time) * (1 + 0.05 * Math.sin(time * 460)),
    [0.5, 0.8, 1, 0.8, 0.6, 0.4, 0.2],
  );
  const voice = mix([0, buzz], [0, noise(seconds, 'rasp'), 1.2]);
  const throat = mix(
    [0, filtered(voice, 'band', () => 1250, 3)],
    [0, filtered(voice, 'band', () => 1850, 4), 0.5],
  );
  return shaped(throat, (time) => 0.7 + 0.3 * Math.sin(time * 460), 0.03, seconds / 2);
}

function chirp(from: number, to: number, seconds: number): Signal {
  const pitch = (time: number): number => from + (to - from) * Math.sin((time / seconds) * 2);
  return shaped(tone(seconds, pitch, [1, 0.05]), decay(0.3), seconds / 4, seconds / 2);
}

function calls(count: number, gap: number, call: (index: number) => Signal): Signal {
  return echoed(
    mix(...Array.from({ length: count }, (_, index): Part => [index * gap, call(index)])),
    0.3,
  );
}

function crows(): Signal {
  const crow = (count: number, pitch: number): Signal =>
    calls(count, 0.46, (index) => caw(pitch - index * 12, 0.3));
  return mix(
    [0, wind('moan', 420, 3), 0.36],
    [0, wind('breath', 600, 0.8), 0.25],
    [1.6, crow(3, 470), 0.15],
    [6.3, crow(2, 540), 0.07],
    [10.4, crow(2, 430), 0.12],
    [12.1, crow(1, 540), 0.06],
  );
}

function birds(): Signal {
  const tweets = (count: number): Signal => calls(count, 0.17, () => chirp(2300, 3300, 0.09));
  const trill = calls(9, 0.065, (index) => chirp(3500 - index * 60, 2800 - index * 60, 0.045));
  const whistle = calls(4, 0.3, (index) =>
    index % 2 ? chirp(2150, 2050, 0.22) : chirp(2500, 2680, 0.18),
  );
  return mix(
    [0, wind('leaves', 800, 0.7), 0.2],
    [0.8, tweets(3), 0.3],
    [2.7, whistle, 0.2],
    [5.4, trill, 0.2],
    [7.5, tweets(2), 0.14],
    [9.3, whistle, 0.1],
    [11.2, tweets(4), 0.24],
    [12.6, trill, 0.1],
  );
}

/** Folds what overhangs the loop onto its start, then repeats it into a margin at each end. */
function looped(take: Signal): Signal {
  const [length, margin] = [samplesIn(LOOP_SECONDS), samplesIn(LOOP_MARGIN_SECONDS)];
  const loop = mix([0, take.subarray(0, length)], [0, take.subarray(length)]);
  return new Float32Array(length + 2 * margin).map(
    (_, index) => loop[(index + length - margin) % length] ?? 0,
  );
}

export const AMBIENCE: Record<LoopName, () => Signal> = {
  crows: () => looped(crows()),
  birds: () => looped(birds()),
};
