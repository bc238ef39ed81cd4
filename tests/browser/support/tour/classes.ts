import { classOf, ITS_TABLET, TABLES, TABLET_1 } from '../classes';
import { chip, id, withIcon, type Guide, type Legs } from './guide';
import { CLASS, DAY, NOW, PIN, PLAYING, RECORD, SETS, slot, themed } from './school';

const ONE_MINUTE = { ...TABLES, minutes: 1 };

async function plan(tour: Guide) {
  await tour.open('plan', CLASS);
  await tour.stop('no class yet', id('new-class'));
  await tour.tap('.new-class-years button >> nth=4');
  await tour.stop('a ready-made term', id('plan-week'));

  await tour.open('class', [...CLASS, classOf(6, TABLES, NOW)]);
  await tour.stop('pupils in no class', 'a[href="#/plan?new"]');
  await tour.tap(`.card ${withIcon('restart')}`);
  await tour.stop('a new year for one class', 'fieldset .button.orange');
  await tour.open('plan', [...CLASS, ...RECORD, SETS, classOf(6, TABLES, NOW)]);
  await tour.tap('.plan-bins + .row button');
  await tour.see('.task-done');
  await tour.tap(
    '.plan-bin li button',
    `.plan ${withIcon('pencil')}`,
    `.columns ${withIcon('trash')}`,
  );
  await tour.unfold('.plan details');
  await tour.page.locator(`${id('own-settings')} select`).selectOption({ index: 1 });
  await tour.tap(`${id('own-settings')} .chip input >> nth=2`);
  await tour.stop('everything open', `${id('own-settings')} > p:not(.note)`);
  await tour.tap('.plan-cell');
  await tour.stop('a week of skills', '.plan-dialog .topic-picker');
  await tour.tap(chip('.plan-dialog .chips:nth-of-type(2)', 2));
  await tour.stop('a week of a set', '.plan-dialog:not(:has(.topic-picker))');
  await tour.tap('.plan-save .green');
  await tour.see('.plan:not(:has(dialog))');
  await tour.tap(`${id('plan-homework')} button`);
  await tour.stop('homework', '.plan-dialog');
  await tour.go('send?class=c');
  await tour.stop('sending the class', `.send:has(${id('moving-code')}) .send-hands`);
  await tour.go('scan');
  await tour.stop('no tablet read yet', id('tablets-read'));
}

async function turns(tour: Guide) {
  const choice = { ...TABLES, game: 'choice' };
  await tour.open('', [...CLASS, classOf(8, choice, NOW + 9 * DAY), ITS_TABLET]);
  await tour.stop('every tablet’s names, and a wrong date', id('wrong-clock'));
  await tour.tap(id('turn-name'));
  await tour.stop('a choice of games', id('turn-play'));

  await tour.open('', [...CLASS, classOf(8, { ...TABLES, kind: 'adventure' }, NOW), ITS_TABLET]);
  await tour.tap(id('turn-name'));
  await tour.stop('a first turn of the Adventure', id('child-picker'));

  const tablet = [classOf(8, ONE_MINUTE, NOW), ITS_TABLET, TABLET_1, PIN];
  await tour.open('', [...CLASS, ...tablet, ...themed('daylight')]);
  await tour.tap(id('turn-name'));
  await tour.stop('Play', id('turn-play'));
  await tour.tap(id('turn-play'));
  await tour.see(id('side-1'));
  do await tour.run(3000);
  while (await tour.answer(true));
  await tour.stop('a result that goes on', '.goes-on progress');
  await tour.tap(id('next'));
  await tour.stop('pass it on', id('turn-over'));
  await tour.go('');
  await tour.stop('one is done', '[data-done="true"]');
  await tour.tap('.turn-card .button.plain');
  await tour.stop('searching', '[type="search"]');
  await tour.go('send');
  await tour.stop('results without the PIN', id('moving-code'));
  await tour.go('plan');
  await tour.fill('.pin-field', '2468');
  await tour.stop('the plan, on a tablet', `${id('this-tablet')} .chip`);

  await tour.open('', [
    ...CLASS,
    PLAYING,
    slot('homework/p0', { class: 'c', edits: {}, work: TABLES }),
  ]);
  await tour.stop('homework waits', 'a[href="#/turn?homework"]');
  await tour.go('turn?homework');
  await tour.stop('homework to hand in', 'a[href^="#/send?pupil"]');
  await tour.go('send?pupil');
  await tour.stop('whom to send', '.pupil-tile');
  await tour.tap('.pupil-tile');
  await tour.stop('one pupil', id('moving-code'));
}

export const CLASS_LEGS: Legs = { plan, turns };
