import { guestOn } from '../../pupils/guest';
import { guest } from '../preferences';
import { record } from '../record';
import { database, shelf } from '../shelf';
import type { Holdings } from './holdings';

export function thisDevice(): Holdings {
  return { database, record, shelf, device: guest().id.slice(guestOn('').length) };
}
