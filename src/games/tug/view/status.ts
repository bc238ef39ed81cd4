import { pick, randomStream } from '../../../core/random';
import type { Answer } from '../../../maths/question';
import { themed } from '../../../ui/look';

/** "You pull" but "Sam pulls". */
function does(name: string, verb: string): string {
  return name === 'You' ? `You ${verb}` : `${name} ${verb}s`;
}

export function opening(): string {
  return themed('The spirits are stirring…', 'Take the rope!');
}

/** What just happened. `count` varies the wording. */
export function happened(name: string, { right, timedOut }: Answer, count: number): string {
  const one = (lines: readonly string[]): string => pick(randomStream('status', count), lines);
  if (timedOut) return `${themed('The candle burns out', 'Time is up')}! ${does(name, 'slip')}.`;
  if (right) {
    const cry = one(themed(['Wicked', 'Bewitching', 'Spellbinding'], ['Hooray', 'Heave', 'Super']));
    return `${cry}! ${does(name, 'pull')}.`;
  }
  return `${one(themed(['Eek', 'Yikes', 'Cobwebs'], ['Oops', 'Whoops']))}! ${does(name, 'slip')}.`;
}

export function turnOf(name: string): string {
  return name === 'You' ? 'Your turn!' : `${name}’s turn.`;
}
