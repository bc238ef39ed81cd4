import type { Rival } from '../maths/rivals';
import type { Game } from '../pupils/match-plan';
import { choose } from './preferences';
import { go } from './route';

/** For a child too young for the classic levels: adding within 10, with no clock to race. */
export function playFirstSums(game: Game, rival: Rival): void {
  void choose({ level: 'add10', quickLevel: 'add10' });
  go(`${game}?level=add10&rival=${rival}&play=turns&timer=off&start=1`);
}
