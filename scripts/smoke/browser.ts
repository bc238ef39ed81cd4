import { setTimeout as sleep } from 'node:timers/promises';

/** It only catches a hang. */
const PATIENCE_MS = 120_000;

/** The little that the smoke test needs of a browser, whatever drives it. */
export interface Browser {
  readonly version: string;
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** The value of a JavaScript expression in the page. */
  read(expression: string): Promise<unknown>;
  /** Real key presses. A line break is Enter. */
  type(text: string): Promise<void>;
  /** A real click on the middle of an element. */
  click(selector: string): Promise<void>;
  resize(width: number, height: number): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

/** Looks again and again until it finds something. */
export async function until<T>(what: string, look: () => Promise<T>): Promise<NonNullable<T>> {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const found = await look();
    if (found) return found;
    await sleep(100);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
