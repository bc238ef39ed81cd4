import { describe, expect, test } from 'vitest';
import { rightCount, type Answering, type AnsweringInput } from '../../../src/answering/answering';
import { keysFor, type Key } from '../../../src/answering/entry';
import { wholesIn } from '../../../src/core/numbers';
import type { Rules } from '../../../src/core/rules';
import { checkOutcome, checkRules } from '../../../src/games/check/rules/check';
import { paperFor } from '../../../src/games/check/rules/paper';
import { practiceRules } from '../../../src/games/practice/rules/practice';
import { praiseFor, sprintPraiseFor } from '../../../src/games/practice/rules/praise';
import { sprintRules } from '../../../src/games/practice/rules/sprint';
import { sourceOn } from './play';

function driving<State extends { tick: number; side: Answering }, Event extends { kind: string }>(
  rules: Rules<State, AnsweringInput, Event>,
) {
  const game = {
    state: rules.start,
    events: [] as Event[],
    press(...keys: Key[]) {
      const { state, events } = rules.step(
        game.state,
        keys.map((key) => ({ kind: 'key', side: 0, key })),
      );
      game.state = state;
      game.events.push(...events);
    },
    send(input) {
      const { state, events } = rules.step(game.state, [input]);
      game.state = state;
      game.events.push(...events);
    },
    /** Returns the ticks that it took. */
    until(open: boolean) {
      const from = game.state.tick;
      while (game.state.side.open !== open && !rules.isOver(game.state)) game.press();
      return game.state.tick - from;
    },
    keys(off = 0) {
      const { question } = game.state.side;
      return keysFor((question?.kind === 'typed' ? Number(question.answer) : NaN) + off);
    },
    isOver: () => rules.isOver(game.state),
    answered: () => game.events.filter(({ kind }) => kind === 'answered').length,
  };
  return game;
}

describe('the Tables Check', () => {
  test('1,000 generated checks keep every rule', () => {
    const papers = new Set<string>();
    for (const seed of wholesIn([1, 1000])) {
      const game = driving(checkRules(seed));
      const pairs: number[][] = [];
      game.until(true);
      while (!game.isOver()) {
        const [, left, right] = /^(\d+) × (\d+)$/.exec(game.state.side.question?.text ?? '') ?? [];
        pairs.push([Number(left), Number(right)]);
        game.press(...game.keys());
        const [asking, gap] = [1 + game.until(false), game.until(true)];
        if (asking !== 360 || (gap !== 180 && !game.isOver()))
          expect.fail(`Check ${seed} took ${asking} and ${gap} ticks.`);
      }
      expect(pairs).toHaveLength(3 + 25);
      expect(pairs.flat().every((factor) => factor >= 2 && factor <= 12)).toBe(true);
      expect(new Set(pairs.map((pair) => [...pair].sort().join())).size).toBe(28);
      const leading = (table: number) => pairs.slice(3).filter(([left]) => left === table).length;
      expect([6, 7, 8, 9, 12].map(leading).every((count) => count >= 2 && count <= 4)).toBe(true);
      expect([6, 7, 8, 9, 12].map(leading).reduce((a, b) => a + b)).toBe(16);
      // Nothing was handed in with OK: what was typed when time ended counted.
      expect(checkOutcome(game.state)).toEqual({ winners: [], scores: [25] });
      papers.add(pairs.join());
    }
    expect(papers.size).toBe(1000);
  }, 60_000);

  test('marks the score for each counted question that stood open across a pause', () => {
    const rules = checkRules(7);
    let state = rules.start;
    while (!rules.isOver(state)) {
      const pauses = [1, 5, 6].includes(state.side.answers.length);
      ({ state } = rules.step(state, pauses ? [{ kind: 'pause' }] : []));
    }
    expect(checkOutcome(state).pausedQuestions).toBe(2);
  });

  test('scores only the 25, and a miss changes no later question', () => {
    const game = driving(checkRules(7));
    for (const at of wholesIn([0, 27])) {
      game.until(true);
      if (at === 10) game.until(false);
      else game.press(...game.keys(at === 0 || at === 5 ? 1 : 0), 'ok');
    }
    expect(checkOutcome(game.state).scores).toEqual([23]);
    expect(game.state.side.answers.map(({ question }) => question)).toEqual(paperFor(7));
  });
});

describe('Practice', () => {
  const start = () => {
    const game = driving(
      practiceRules({ side: 0, timer: 5, source: sourceOn({ level: 'tables' }) }),
    );
    game.until(true);
    return game;
  };

  test('waits, untimed, for a missed answer to be copied, and records only the miss', () => {
    const game = start();
    const { question } = game.state.side;
    wholesIn([1, 2000]).forEach(() => game.press());
    game.press(...game.keys(1), 'ok');
    expect(game.state).toMatchObject({ copying: true, side: { open: true, entry: '', question } });
    const copy = game.keys();
    game.press(...copy, 'ok');
    expect(game.state.side).toMatchObject({ open: false, entry: copy.join(''), question });
    game.until(true);
    expect(game.state.copying).toBe(false);
    expect(game.state.side.question).not.toEqual(question);
    expect(game.state.side.answers).toMatchObject([{ right: false, timedOut: true }]);
    expect(game.answered()).toBe(1);
  });

  test.each(['solved', 'revealed', 'left'])(
    'counts an answer as helped once Show me is %s',
    (ending) => {
      const game = start();
      game.send({ kind: 'help' });
      game.press(...game.keys(), 'ok');
      wholesIn([1, 400]).forEach(() => game.press());
      expect(game.answered()).toBe(0);
      game.send({ kind: 'help-ended', ending });
      if (ending === 'left') game.press(...game.keys(), 'ok');
      game.until(true);
      expect(game.state.side.answers).toMatchObject([{ helped: true, timedOut: false }]);
      expect([rightCount(game.state.side), game.state.side.helped]).toEqual([0, undefined]);
      expect(praiseFor(game.state.side.answers).code).toBe('practice.noMisses');
    },
  );

  test('opens Show me at the second miss of a fact, also when the first was on another day', () => {
    const source = sourceOn({ level: 'tables' });
    for (const wasMissed of [false, true]) {
      const game = driving(practiceRules({ side: 0, timer: null, source }, () => wasMissed));
      game.until(true);
      game.press(...game.keys(1), 'ok');
      expect(game.state.helping ?? false).toBe(wasMissed);
    }
  });

  test('praises a miss as put right only when it was right on coming back', () => {
    const game = start();
    game.press(...game.keys(1), 'ok');
    game.press(...game.keys(), 'ok');
    const [miss] = game.state.side.answers;
    const back = { ...miss, right: true };
    const codes = [[miss], [miss, { ...back, helped: true }], [miss, back]].map(
      (run) => praiseFor(run).code,
    );
    expect(codes).toEqual(['practice.noneMended', 'practice.noneMended', 'practice.allMended']);
  });

  test('as a Sprint lasts a minute, with no copying and no time-outs', () => {
    const game = driving(sprintRules({ side: 0, timer: 5, source: sourceOn({ level: 'tables' }) }));
    for (const off of [0, 1, 0]) {
      game.until(true);
      game.press(...game.keys(off), 'ok');
    }
    while (!game.isOver()) game.press();
    expect([game.state.tick, game.answered(), rightCount(game.state.side)]).toEqual([3600, 3, 2]);
    expect([undefined, 1, 2, 3].map((best) => sprintPraiseFor(2, best).code)).toEqual([
      'sprint.first',
      'sprint.beaten',
      'sprint.equalled',
      'sprint.short',
    ]);
  });

  test('ends after 20 questions, once the last miss is copied', () => {
    const game = start();
    for (const at of wholesIn([1, 20])) {
      if (at % 10 === 0) game.press(...game.keys(1), 'ok');
      expect(game.isOver()).toBe(false);
      game.press(...game.keys(), 'ok');
      game.until(true);
    }
    expect([game.isOver(), rightCount(game.state.side)]).toEqual([true, 18]);
    expect(game.answered()).toBe(20);
  });
});
