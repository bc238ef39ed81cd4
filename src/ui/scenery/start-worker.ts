/** Throws where there are no workers, or on a page opened from a file. */
export function startWorker(): Worker {
  return new Worker(new URL('./painter-worker.ts', import.meta.url), { type: 'module' });
}
