import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { createStore } from 'idb-keyval';
import type { Database } from '../../../src/platform/storage/database';
import { createRecord } from '../../../src/platform/storage/record';
import { createShelf } from '../../../src/platform/storage/shelf';
import type { RecordEvent } from '../../../src/pupils/events';

/** The app's own stores, over a database that no other device shares. */
export async function deviceWith(events: readonly RecordEvent[] = [], device = 'teacher') {
  globalThis.indexedDB = new IDBFactory();
  const run = createStore('test', 'store');
  const database: Database = {
    run,
    report(trouble) {
      throw new Error(JSON.stringify(trouble));
    },
  };
  const record = createRecord(database);
  await record.append(events);
  return { database, record, shelf: createShelf(database), device };
}
