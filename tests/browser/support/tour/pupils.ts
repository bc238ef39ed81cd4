import { leaveApp } from '../stored';
import { chip, id, withIcon, type Guide, type Legs } from './guide';
import { answered, CLASS, crowd, NAMES, PLAYING, RECORD, slot, stored } from './school';

async function home(tour: Guide) {
  await tour.open('licences');
  await tour.stop('licences', '.licence');
  await tour.open('', [...CLASS, PLAYING, slot('settings/p0', { rival: 'shadow' })]);
  await tour.stop('home of a pupil', '.home-levels');
  await tour.go('tug?rival=ghost&seed=1&start=1');
  await tour.see('main.match');
  await tour.answer(true);
  await tour.see('main.match');
  // Leaving by a link would end the match.
  await leaveApp(tour.page);
  await tour.page.goto('./#/');
  await tour.stop('home with a match to go on with', '.go-on');
  await tour.go('tug');
  await tour.stop('set-up with a match to go on with', '.go-on');
  await tour.tap('.go-on');
  await tour.stop('the match, resumed', '.overlay');
}

async function records(tour: Guide) {
  await tour.open('history');
  await tour.stop('history, empty', '.history-who');
  await tour.go('progress');
  await tour.stop('progress, empty', id('progress'));
  await tour.open('progress', stored([answered('guest-here', 1, '2 + 2', 4, { topic: 'add10' })]));
  await tour.stop('progress after one answer', '.plot');

  await tour.open('history', [...CLASS, PLAYING, ...RECORD]);
  await tour.stop('history', id('backup-reminder'));
  await tour.unfold(`${id('match')} details`);
  await tour.stop('history, opened', '.history-misses >> nth=19');
  await tour.tap(withIcon('next'));
  await tour.stop('history, older', `${withIcon('next')}:disabled`);
  await tour.go('progress');
  await tour.unfold('.plot details');
  for (const [place, kind] of ['times', 'divide', 'add', 'take away'].entries()) {
    await tour.tap(chip('.facts', place));
    await tour.stop(`progress: ${kind}`, id('practise-next'));
  }

  for (const [each, days] of Object.entries({ week: 2, month: 9 })) {
    const answers = Array.from({ length: 70 }, (_, at) => answered('p0', at * days, '2 × 5', 10));
    await tour.open('progress', [...CLASS, PLAYING, ...stored(answers)]);
    await tour.stop(`progress by the ${each}`, '.plot');
  }
}

async function pupils(tour: Guide) {
  const [name, save] = ['.pupil-form .field', '.pupil-form .button.green'];
  await tour.open('pupils');
  await tour.stop('nobody yet', '.pupil-tile');
  await tour.open('pupils', CLASS);
  await tour.stop('a class', '.pupil-tile');
  await tour.tap(withIcon('plus'));
  await tour.stop('adding', '.pupil-form');
  for (const [fault, typed] of Object.entries({ no: '', long: 'α'.repeat(99), taken: NAMES[1] })) {
    await tour.fill(name, typed);
    await tour.tap(save);
    await tour.stop(`adding: ${fault} name`, '.problem');
  }
  await tour.fill(name, 'Ιάσων');
  await tour.tap(save);
  await tour.stop('added', '.task-done');

  async function edit() {
    await tour.tap('.pupils-tools .button.plain', '.pupil-tile');
  }
  await tour.tap('.pupils-tools .button.plain');
  await tour.stop('choosing whom to edit', '.pupil-badge');
  await tour.tap('.pupil-tile');
  await tour.stop('editing', '.pupil-removal');
  await tour.tap(save);
  await tour.stop('saved', '.task-done');
  await edit();
  await tour.tap(withIcon('people'));
  await tour.select('.pupil-removal select', 'p2');
  await tour.stop('merging', '.pupil-removal .button.orange');
  await tour.tap('.pupil-removal .button.orange');
  await tour.stop('merged', '.task-done');
  await edit();
  await tour.tap(withIcon('trash'));
  await tour.stop('deleting', '.button.red');
  await tour.tap('.button.red');
  await tour.stop('deleted', '.task-done');
  await tour.open('', CLASS);
  await tour.tap('.level');
  await tour.stop('who is about to play', id('who'));
  await tour.go('tug');
  await tour.tap(withIcon('people'), chip('.set-up-options', 1));
  await tour.stop('naming a friend', '.seats .pupil-tile');
  await tour.open('pupils', stored(crowd(61)));
  await tour.fill('[type="search"]', '6');
  await tour.stop('finding a name', '.pupil-tile');
}

export const PUPIL_LEGS: Legs = { home, records, pupils };
