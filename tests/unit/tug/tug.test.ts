import { parse } from 'valibot';
import { describe, expect, it } from 'vitest';
import { tugStateSchema } from '../../../src/games/tug/rules/stored';
import { tugOutcome } from '../../../src/games/tug/rules/tug';
import { byHand, playOut, tugOf } from '../../support/simulate';

const PERSON = { right: 1, seconds: 1 };
const tug = (options) =>
  byHand(tugOf([PERSON, PERSON], options).rules, (state, side) => state.sides[side]);

/** Plays turns from the left: `+` is a right answer and `-` a wrong one. */
function turns(marks: string, options?) {
  const match = tug(options);
  [...marks].forEach((mark, turn) => match.answer(turn % 2, mark === '+'));
  return match;
}

describe('in turns', () => {
  it.each([
    ['+', [1, 0]],
    ['-', [0, 1]],
    ['++', [0, 1]],
    ['+-', [2, 0]],
    ['+--', [2, 1]],
    ['+--+', [1, 2]],
  ])('%s gives steps %j', (marks, steps) => expect(turns(marks).state.steps).toEqual(steps));

  it('passes the turn 400 ms after an answer, and takes no keys between', () => {
    const match = turns('+');
    match.wait(22);
    match.step(...match.keys(0, ['1', 'ok']), ...match.keys(1, ['1', 'ok']));
    expect([match.side(0).open, match.side(1).open]).toEqual([false, false]);
    match.step();
    expect([match.side(0).open, match.side(1).open, match.side(1).entry]).toEqual([
      false,
      true,
      '',
    ]);
  });

  it('treats a time-out as a miss', () => {
    const match = tug({});
    match.wait(601);
    expect(match.state.steps).toEqual([0, 1]);
  });

  it('ends at once at 5 steps, or 3 in Blitz', () => {
    expect(turns('+-+-').state.verdict).toBeNull();
    expect(turns('+-+-+').state.verdict).toEqual({ winner: 0, byBell: false });
    expect(turns('-+-', { topic: { level: 'blitz' } }).state.verdict?.winner).toBe(1);
  });

  it('rings the bell after 20 each: level is a draw', () => {
    expect(turns('+'.repeat(39)).state.verdict).toBeNull();
    const { state, events } = turns('+'.repeat(40));
    expect(tugOutcome(state)).toEqual({ winners: [0, 1], scores: [0, 0] });
    expect(events.at(-1)).toEqual({ kind: 'bell' });
  });

  it('gives the bell to more right answers, and settles the rope to match', () => {
    const { state } = turns(`+-${'+'.repeat(38)}`);
    expect([state.verdict, state.steps]).toEqual([{ winner: 0, byBell: true }, [5, 0]]);
  });

  it('goes on with the bell off, and keeps the bell with the timer off', () => {
    expect(turns('+'.repeat(60), { bell: false }).state.verdict).toBeNull();
    expect(turns('+'.repeat(40), { timer: null }).state.verdict?.byBell).toBe(true);
  });

  it('lets the other person start a rematch, but never a rival', () => {
    const starter = (right, rematch) =>
      playOut(tugOf([PERSON, right], { rematch }), () => true).sides.findIndex(({ open }) => open);
    expect([0, 1, 2].map((rematch) => starter(PERSON, rematch))).toEqual([0, 1, 0]);
    expect(starter('ghost', 1)).toBe(0);
  });
});

describe('live', () => {
  const live = (options?) => tug({ play: 'live', ...options });

  it('asks again 1,500 ms after a right answer', () => {
    const match = live();
    match.answer(0, true);
    match.wait(89);
    expect([match.side(0).open, match.side(1).open]).toEqual([false, true]);
    match.step();
    expect(match.side(0).open).toBe(true);
  });

  it('takes a step for a miss, and gives one only to a side that has been right', () => {
    const match = live({ timer: null });
    const stepsAfter = (side, right) => (match.answer(side, right), match.state.steps);
    expect(stepsAfter(0, false)).toEqual([0, 0]);
    expect(stepsAfter(0, true)).toEqual([1, 0]);
    expect(stepsAfter(0, false)).toEqual([0, 0]);
    expect(stepsAfter(1, true)).toEqual([0, 1]);
    expect(stepsAfter(0, false)).toEqual([0, 2]);
  });

  it('locks a side for 120 ticks after a miss', () => {
    const match = live();
    match.answer(0, false);
    for (let tick = 0; tick < 119; tick++) match.step(...match.keys(0, ['1', 'ok']));
    expect(match.side(0)).toMatchObject({ open: false, answers: [{ right: false }] });
    match.step();
    expect(match.side(0)).toMatchObject({ open: true, spikeEndsAt: null });
  });

  it.each([
    [true, true],
    [true, false],
    [false, false],
  ])('favours neither side when answers (%s, %s) share a tick', (one, another) => {
    const stepsWith = (a, b) => {
      const match = live({ timer: null });
      for (let lead = 0; lead < 4; lead++) match.answer(a, true);
      match.untilOpen(a);
      match.step(
        ...match.answering(0, a === 0 ? one : another),
        ...match.answering(1, a === 1 ? one : another),
      );
      return [match.state.steps[a], match.state.steps[b]];
    };
    expect(stepsWith(0, 1)).toEqual(stepsWith(1, 0));
  });

  it('rings the bell at 120 s for more steps, unless the timer is off', () => {
    const [timed, untimed] = [live({ timer: 1000 }), live({ timer: null })];
    for (const match of [timed, untimed]) {
      match.answer(1, true);
      match.wait(7199 - match.state.tick);
      expect(match.state.verdict).toBeNull();
      match.step();
    }
    expect([timed.state.verdict, untimed.state.verdict]).toEqual([
      { winner: 1, byBell: true },
      null,
    ]);
  });
});

it.each(['turns', 'live'])('goes on from a stored state as if never stopped (%s)', (play) => {
  const fresh = () => tugOf(['spirit', 'spirit'], { play, seed: 5 });
  const stored = JSON.stringify(
    playOut(fresh(), ({ sides }) => sides[1].answers.length === 2 && sides[0].entry !== ''),
  );
  const { rules, drivers } = fresh();
  const start = parse(tugStateSchema, JSON.parse(stored));
  expect(playOut({ rules: { ...rules, start }, drivers })).toEqual(playOut(fresh()));
});
