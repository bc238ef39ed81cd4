import * as v from 'valibot';
import { answeringSchema } from '../../../answering/stored';
import type { DropState } from './state';

const point = v.object({ x: v.number(), y: v.number() });
const numbers = v.array(v.number());
const maybe = v.nullable(v.number());

/** A match that is still going. Landed pucks lie where they were; falling ones drop again. */
export const dropStateSchema: v.GenericSchema<unknown, DropState> = v.object({
  tick: v.number(),
  round: v.number(),
  turn: v.object({
    side: v.number(),
    phase: v.picklist(['asking', 'dropping']),
    marks: v.array(v.boolean()),
    held: v.number(),
    shoves: v.number(),
    heldSince: v.number(),
    nextAt: maybe,
  }),
  waiting: numbers,
  aim: v.number(),
  answering: v.array(answeringSchema),
  pucks: v.array(
    v.object({
      id: v.number(),
      owner: v.number(),
      at: point,
      size: v.number(),
      bucket: maybe,
      loose: v.boolean(),
      high: v.boolean(),
      met: numbers,
      push: v.nullable(v.object({ tick: v.number(), velocity: point })),
      nudges: v.number(),
      nudgeAt: maybe,
    }),
  ),
  released: v.number(),
  banked: numbers,
  winners: v.null(),
});
