import { describe, expect, it } from 'vitest';
import { frictionOn } from '../../../src/answering/live';
import { fly } from '../../../src/games/race/rules/motion';
import { placesOf, raceOutcome } from '../../../src/games/race/rules/race';
import { isGlowing, ON_THE_LINE } from '../../../src/games/race/rules/racer';
import { byHand, playOut, raceOf } from '../../support/simulate';

const PERSON = { right: 1, seconds: 4 };
const IDLE = { right: 0, seconds: Infinity };

function race(options = {}) {
  const { rules } = raceOf([PERSON, PERSON], { timer: null, ...options });
  const match = byHand(rules, (state, side) => state.racers[side].answering);
  return Object.assign(match, { motion: (side = 0) => match.state.racers[side].motion });
}

describe('motion', () => {
  const flying = { position: 100, velocity: 20, acceleration: 1.2 };

  it('adds a sixtieth of the acceleration, then of the new velocity', () => {
    // 20 + 1.2/60 = 20.02; 100 + 20.02/60 = 100.33367
    expect(fly(flying, 1)).toEqual({ position: 100.334, velocity: 20.02, acceleration: 1.2 });
  });

  it('applies one tick of friction first', () => {
    // 1.2 × 0.95 = 1.14; 20 × 0.95 + 1.14/60 = 19.019; 100 + 19.019/60 = 100.31698
    expect(fly(flying, 0.95)).toEqual({ position: 100.317, velocity: 19.019, acceleration: 1.14 });
  });

  it('follows the geometric series over 120 ticks of friction', () => {
    let motion = flying;
    for (let tick = 0; tick < 120; tick++) motion = fly(motion, 0.95);
    // After n ticks, v = 0.95ⁿ (20 + n × 1.2/60). Rounding can add 0.0005/0.05 = 0.01 to each value.
    const speeds = Array.from({ length: 120 }, (_, at) => 0.95 ** (at + 1) * (20 + (at + 1) / 50));
    expect(Math.abs(motion.velocity - speeds[119])).toBeLessThan(0.01);
    expect(Math.abs(motion.acceleration - 1.2 * 0.95 ** 120)).toBeLessThanOrEqual(0.01);
    expect(motion.position).toBeCloseTo(100 + speeds.reduce((a, b) => a + b) / 60, 1);
    for (const value of Object.values(motion)) expect(Number(value.toFixed(3))).toBe(value);
  });
});

it('counts 3, 2, 1 and asks everyone at 3 s', () => {
  const match = race();
  match.wait(179);
  expect(match.events.map(({ left }) => left)).toEqual([3, 2, 1]);
  match.step();
  expect([match.side(0).open, match.side(1).open]).toEqual([true, true]);
});

it.each([
  [4, 1.26],
  [10, 0.45],
  [30, 0.45],
])('a right answer after %i s gives an acceleration of %f for 5 s', (seconds, acceleration) => {
  const match = race();
  match.wait(180 + seconds * 60 - 1);
  match.answer(0, true);
  match.wait(299);
  expect(match.motion().acceleration).toBe(acceleration);
  match.step();
  expect(match.motion().acceleration).toBe(0);
  expect(Math.abs(match.motion().velocity - 5 * acceleration)).toBeLessThanOrEqual(0.151);
});

it('earns nothing for speed across a pause', () => {
  const match = race();
  match.untilOpen(0);
  match.step({ kind: 'pause' });
  match.answer(0, true);
  expect(match.motion().acceleration).toBe(0.45);
});

it('hovers after 10 s on one question, keeping its speed', () => {
  const match = race();
  match.answer(0, true);
  match.untilOpen(0);
  match.wait(599);
  const coasting = match.motion();
  match.step();
  const hovering = match.motion();
  match.wait(1000);
  expect(hovering.position).toBeGreaterThan(coasting.position);
  expect(match.motion()).toEqual(hovering);
  match.answer(0, true);
  expect(match.motion().velocity).toBeGreaterThan(hovering.velocity);
});

describe('the Friction Spike', () => {
  function spiked(misses = true) {
    const match = race();
    match.untilOpen(0);
    match.step(...match.answering(0, true), ...match.answering(1, true));
    match.wait(400);
    match.step(...(misses ? match.answering(0, false) : []));
    return match;
  }

  it.each([
    ['left alone', []],
    ['across pauses', [{ kind: 'pause' }]],
    ['under a drumming finger', ['1', 'ok'].map((key) => ({ kind: 'key', side: 0, key }))],
  ])('lasts exactly 120 ticks, well past the feedback, %s', (_, inputs) => {
    const match = spiked();
    const frictions = [];
    while (!match.side(0).open) {
      frictions.push(frictionOn(match.side(0)));
      match.step(...inputs);
    }
    expect(frictions).toEqual(Array(120).fill(0.95));
    expect(frictionOn(match.side(0))).toBe(1);
    expect(match.side(0).answers).toHaveLength(2);
  });

  it('slows the broom on each of those ticks, and not after', () => {
    const speed = spiked(false).motion().velocity;
    const match = spiked();
    expect(match.motion().velocity).toBeCloseTo(speed * 0.95, 2);
    match.wait(119);
    const left = match.motion().velocity;
    expect(Math.abs(left - speed * 0.95 ** 120)).toBeLessThan(0.01);
    match.wait(100);
    expect(match.motion().velocity).toBe(left);
  });

  it('never touches another racer', () => {
    const [withSpike, without] = [spiked(), spiked(false)];
    for (const match of [withSpike, without]) match.wait(150);
    expect(withSpike.state.racers[1]).toEqual(without.state.racers[1]);
    expect(withSpike.motion(1).velocity).toBeGreaterThan(8);
  });

  it('starts on a time-out too', () => {
    const match = race({ timer: 5 });
    match.wait(180 + 300);
    expect(match.side(0).spikeEndsAt).toBe(180 + 300 + 120);
  });
});

it('glows from the fifth right answer in a row to the next miss', () => {
  const match = race();
  const glows = [...'+-++++++-+'].map(
    (mark) => (match.answer(0, mark === '+'), isGlowing(match.side(0))),
  );
  expect(glows.flatMap((glow, at) => (glow ? at : []))).toEqual([6, 7]);
});

it('ends when every person is home, whatever the rivals do', () => {
  const state = playOut(raceOf([PERSON, 'ghost', { right: 1, seconds: 6 }]));
  expect(state.tick).toBe(state.racers[2].finishedAt);
  expect(placesOf(state.racers)).toEqual([1, 3, 2]);
  expect(raceOutcome(state)).toMatchObject({ winners: [0], scores: { 0: 1000, 2: 1000 } });
});

it('rings the bell at 150 s and places by distance, unless the timer is off', () => {
  const state = playOut(raceOf([IDLE, 'ghost']));
  expect([state.ended, state.tick, raceOutcome(state).winners]).toEqual(['bell', 180 + 9000, [1]]);
  const untimed = playOut(raceOf([IDLE], { timer: null }), ({ tick }) => tick > 12_000);
  expect(untimed.ended).toBeNull();
});

it('shares a place between equals', () => {
  expect(placesOf([ON_THE_LINE, ON_THE_LINE])).toEqual([1, 1]);
});
