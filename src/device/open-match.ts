import * as v from 'valibot';
import { planSchema } from '../record/match-plan';
import { openMatchSlot } from '../record/slots';
import type { Slot } from '../record/stores';
import { slots } from './slots';

const schema = v.object({
  id: v.string(),
  startedAt: v.number(),
  plan: planSchema,
  /** How many each side has answered, and how many rightly. */
  tallies: v.array(v.object({ asked: v.number(), right: v.number() })),
  /** Checked by its own game. */
  state: v.unknown(),
  /** Names whoever opened it last, so that a tab can tell when another has taken it over. */
  holder: v.optional(v.string()),
});

/** A match that can go on. It is kept under its first player. */
export type OpenMatch = v.InferOutput<typeof schema>;

export function slotOfOpenMatch(pupil: string): Slot<OpenMatch> {
  return openMatchSlot(pupil, schema);
}

export function readOpenMatch(pupil: string): Promise<OpenMatch | undefined> {
  return slots.read(slotOfOpenMatch(pupil));
}

/** For a match whose game cannot read its `state`. Like any unreadable value, it is named, kept and passed over. */
export async function setOpenMatchAside(pupil: string, state: v.GenericSchema): Promise<void> {
  await slots.update(openMatchSlot(pupil, v.object({ ...schema.entries, state })), (open) => open);
}
