import { STRANDS } from '../../../../src/maths/skills/skill';
import { chip, id, withIcon, type Guide, type Legs } from './guide';
import { CHOICES, CLASS, PLAYING, SETS, themed, WORDED } from './school';

const RESULT = id('result');
const ASKED = `${id('side-1')}[data-active="true"]`;
const IN_HAND = `${id('board')}[data-in-hand="true"]`;
const SEAT = '.seat select >> nth=';

async function start(tour: Guide, link: string) {
  await tour.go(`${link}&start=1`);
  await tour.see('main.match');
}

async function playOut(tour: Guide, isRight: (turn: number) => boolean) {
  for (let turn = 0; await tour.answer(isRight(turn)); turn++);
}

async function stopWhen(tour: Guide, name: string, selector: string) {
  await tour.runUntil(selector);
  await tour.stop(name, selector);
}

async function dropAll(tour: Guide) {
  while ((await tour.page.getByTestId('board').getAttribute('data-held')) !== '0') {
    await tour.tap('.drop-release');
    await tour.run(700);
  }
}

async function setUps(tour: Guide) {
  await tour.open('tug', [...CLASS, SETS]);
  for (const [place, kind] of [...STRANDS, 'mine', 'a set'].entries()) {
    await tour.tap(chip('.topic-kinds', place));
    await tour.stop(`set-up: ${kind}`, '.topic-picker');
  }
  await tour.tap('.school-years div:first-of-type button:last-child');
  await tour.stop('set-up: a school year', '.topic-year');
  await tour.go('drop?questions=off');
  await tour.stop('drop set-up: just drop', '.set-up-start');
  await tour.go('tug?timer=7&tables=3,4,5,9&ops=mul,div');
  await tour.stop('set-up: a link’s own timer', '.topic-picker');
}

async function seats(tour: Guide) {
  await tour.open('tug', CLASS);
  await tour.tap(withIcon('people'));
  await tour.stop('tug set-up: a friend', `${SEAT}1`);
  await tour.select(`${SEAT}1`, 'p1');
  await tour.stop('tug set-up: a second pupil', `${SEAT}1`);
  for (const game of ['race', 'drop']) {
    await tour.go(`${game}?rival=none`);
    await tour.stop(`${game} set-up: alone`, '.seat');
    await tour.tap(withIcon('people'), withIcon('robot'), withIcon('robot'));
    await tour.stop(`${game} set-up: four players`, `${SEAT}3`);
  }
  await tour.atSize(390, 844, async () => {
    for (const game of ['tug', 'race']) {
      await tour.go(`${game}?rival=friend&play=live`);
      await tour.stop(`${game} set-up: too small for two`, '.problem');
    }
    await start(tour, 'tug?rival=friend&play=live&seed=1');
    await tour.stop('tug: too small for two', id('notice'));
  });
}

async function tug(tour: Guide) {
  await tour.open('');
  await start(tour, 'tug?level=ghostly&rival=scholar&seed=1');
  await stopWhen(tour, 'question', ASKED);
  await tour.answer(false);
  await tour.stop('miss', id('correction'));
  await tour.tap(withIcon('pause'));
  await tour.stop('paused', '.overlay');
  await tour.tap('.restart');
  await tour.stop('asked before a restart', '.overlay .orange');
  await tour.tap('.overlay .green');
  await stopWhen(tour, 'the rival has answered', ASKED);
  await tour.run(10_100);
  await tour.stop('time is up', id('correction'));
  await playOut(tour, () => false);
  await tour.stop('lost', `${RESULT}[data-winner="2"]`);

  await tour.open('', themed('daylight'));
  await start(tour, 'tug?level=blitz&rival=ghost&seed=1');
  await tour.answer(true);
  await tour.stop('right', '[data-verdict="right"]');
  await playOut(tour, () => true);
  await tour.stop('won', `${RESULT}[data-winner="1"]`);

  await start(tour, 'tug?play=live&rival=friend&timer=3600&missing=on&seed=3');
  await tour.answer(true);
  await tour.answer(false, 2);
  await tour.stop('live, with a spike', id('spike'));
  await stopWhen(tour, 'live, won at the bell', RESULT);
}

async function ownQuestions(tour: Guide) {
  await tour.open('', [...CLASS, PLAYING, SETS]);
  await start(tour, `tug?set=${CHOICES.name}&rival=ghost&seed=1`);
  await stopWhen(tour, 'multiple choice', `${ASKED} .choices`);
  await tour.answer(false);
  await tour.stop('multiple choice, missed', id('correction'));
  await playOut(tour, () => true);
  await tour.stop('a pupil wins', `${RESULT}[data-winner="1"]`);
  await start(tour, `practice?set=${WORDED.name}&seed=1`);
  for (let card = 1; card <= WORDED.cards.length; card++) {
    await tour.answer(false);
    await tour.stop(`copying answer ${card}`, ASKED);
    await tour.answer(true);
  }
}

async function race(tour: Guide) {
  await tour.open('');
  await tour.go('race?rival=ghost&seed=1&timer=30');
  await tour.tap(withIcon('robot'), withIcon('robot'), '.set-up-start');
  await tour.stop('count', id('count'));
  await stopWhen(tour, 'go', ASKED);
  await tour.answer(false);
  await tour.stop('spike', id('spike'));
  await stopWhen(tour, 'hovering', `${id('side-1')} .race-tag + .race-tag`);
  for (let turn = 0; turn < 5; turn++) await tour.answer(true);
  await tour.stop('streak', id('streak'));
  await playOut(tour, () => true);
  await tour.stop('four finish', RESULT);
  await start(tour, 'race?rival=friend&timer=3600&seed=4');
  await stopWhen(tour, 'two people', ASKED);
  await stopWhen(tour, 'the bell', RESULT);
}

async function drop(tour: Guide) {
  await tour.open('');
  await start(tour, 'drop?level=add10&rival=ghost&rounds=1&seed=1');
  await stopWhen(tour, 'question', ASKED);
  await tour.answer(false);
  await tour.stop('miss', id('correction'));
  for (let turn = 0; turn < 3; turn++) await tour.answer(true);
  await stopWhen(tour, 'aiming', IN_HAND);
  await dropAll(tour);
  await tour.stop('falling', `${id('board')}:not([data-falling="0"])`);
  await stopWhen(tour, 'landed', `${id('board')}[data-falling="0"]`);
  await stopWhen(tour, 'the rival’s turn', `${id('side-2')}[data-active="true"]`);
  await stopWhen(tour, 'result', RESULT);

  await start(tour, 'drop?level=add10&rival=friend&rounds=1&timer=5&seed=1');
  for (let turn = 0; turn < 4; turn++) await tour.answer(false);
  await stopWhen(tour, 'no pucks', `${id('side-2')}[data-active="true"]`);
  for (let turn = 0; turn < 4; turn++) await tour.answer(false, 2);
  await stopWhen(tour, 'tie-break', '.panel[data-active="true"]');
  while (!(await tour.page.locator(RESULT).count())) {
    const second = await tour.page.locator(`${id('side-2')}[data-active="true"]`).count();
    await tour.answer(false, second ? 2 : 1);
    await tour.runUntil(`.panel[data-active="true"], ${RESULT}`);
  }
  await stopWhen(tour, 'drawn', `${RESULT}[data-winner="draw"]`);
}

async function justDrop(tour: Guide) {
  await tour.open('', [...CLASS, PLAYING, ...themed('daylight')]);
  await start(tour, 'drop?questions=off&rival=none&rounds=1&seed=7');
  await stopWhen(tour, 'in hand', IN_HAND);
  await stopWhen(tour, 'counting down', '.drop-release .drop-tag');
  await dropAll(tour);
  await stopWhen(tour, 'landed', `${id('board')}[data-falling="0"]`);
  await stopWhen(tour, 'result', RESULT);
  await start(tour, 'tug?level=add10&rival=ghost&seed=1');
  await playOut(tour, () => true);
  await tour.tap(`${RESULT} .button.orange`);
  await tour.see(id('board'));
  await stopWhen(tour, 'bonus drop', IN_HAND);
  await dropAll(tour);
  await stopWhen(tour, 'bonus won', RESULT);
}

async function solo(tour: Guide) {
  await tour.open('');
  await start(tour, 'practice?tables=6,7&ops=mul,div&seed=1');
  await stopWhen(tour, 'practice: question', ASKED);
  await tour.answer(true);
  await tour.stop('practice: right', '[data-verdict="right"]');
  await tour.answer(false);
  await tour.stop('practice: copying', id('correction'));
  await tour.answer(true);
  await tour.stop('practice: copied', '.solo:has([data-stone="mended"]) [data-verdict="right"]');
  await playOut(tour, () => true);
  await tour.stop('practice: finished', RESULT);

  await start(tour, 'check?seed=1');
  await stopWhen(tour, 'check: warm-up', ASKED);
  await tour.answer(true);
  await tour.stop('check: between questions', '.path');
  await tour.answer(true);
  await tour.answer(true);
  await tour.stop('check: now they count', '.path');
  await stopWhen(tour, 'check: question', ASKED);
  await tour.run(6500);
  await playOut(tour, (turn) => turn > 1);
  await tour.stop('check: finished', RESULT);
}

export const GAME_LEGS: Legs = {
  'set-ups': setUps,
  seats,
  tug,
  'own questions': ownQuestions,
  race,
  drop,
  'just drop': justDrop,
  solo,
};
