import * as v from 'valibot';
import { answeringSchema } from '../../../answering/stored';
import type { TugState } from './state';

/** A tug that is still going. */
export const tugStateSchema: v.GenericSchema<unknown, TugState> = v.object({
  tick: v.number(),
  sides: v.tuple([answeringSchema, answeringSchema]),
  steps: v.tuple([v.number(), v.number()]),
  verdict: v.null(),
});
