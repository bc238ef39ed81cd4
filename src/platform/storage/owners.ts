import { promisifyRequest } from 'idb-keyval';
import type { EventKind } from '../../pupils/events';
import { batchKeys, type BatchKey } from './batches';
import type { Database } from './database';

/** Everyone with stored events of a kind, other devices' Guests too, found without reading any. */
export function storedOwners(database: Database, kind: EventKind): Promise<string[]> {
  return database
    .run('readonly', async (store) => {
      const owners: string[] = [];
      const request = store.openKeyCursor(batchKeys(kind));
      for (let cursor; (cursor = await promisifyRequest(request));) {
        const [, pupil] = cursor.key as BatchKey;
        owners.push(pupil);
        cursor.continue([kind, pupil, []]);
      }
      return owners;
    })
    .catch(() => {
      database.report({ kind: 'unavailable' });
      return [];
    });
}
