import { wholesIn } from '../core/numbers';
import type { Topic } from './topics';

export interface SchoolYear {
  readonly name: string;
  readonly curriculum: 'England' | 'Common Core';
  readonly topic: Partial<Topic>;
}

function tables(chosen: readonly number[], upToTen = false): Partial<Topic> {
  return { level: 'tables', tables: chosen, ops: ['mul', 'div'], upToTen };
}

export const SCHOOL_YEARS: readonly SchoolYear[] = [
  { name: 'Year 2', curriculum: 'England', topic: tables([2, 5, 10]) },
  { name: 'Year 3', curriculum: 'England', topic: tables([2, 3, 4, 5, 8, 10]) },
  { name: 'Year 4', curriculum: 'England', topic: tables(wholesIn([1, 12])) },
  { name: 'Grade 1', curriculum: 'Common Core', topic: { level: 'add10' } },
  { name: 'Grade 2', curriculum: 'Common Core', topic: { level: 'add20' } },
  { name: 'Grade 3', curriculum: 'Common Core', topic: tables(wholesIn([1, 10]), true) },
];
