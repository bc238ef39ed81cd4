import * as v from 'valibot';
import { OPERATIONS, type Expression } from '../maths/expression';
import type { Question } from '../maths/question';
import { LEVELS, type QuestionTopic } from '../maths/topics';
import type { Answering } from './answering';

const expression: v.GenericSchema<Expression> = v.lazy(() =>
  v.union([
    v.number(),
    v.object({ op: v.picklist(OPERATIONS), left: expression, right: expression }),
  ]),
);

const asked = {
  topic: v.picklist(LEVELS.filter((level): level is QuestionTopic => level !== 'mine')),
  text: v.string(),
  fact: v.string(),
  correction: v.string(),
};

const questionSchema: v.GenericSchema<Question> = v.variant('kind', [
  v.object({
    kind: v.literal('typed'),
    ...asked,
    answer: v.number(),
    sum: v.optional(expression),
  }),
  v.object({
    kind: v.literal('choice'),
    ...asked,
    choices: v.array(v.string()),
    right: v.array(v.number()),
  }),
]);

const deadline = v.nullable(v.number());

/** A side of a match that was stored to go on later. */
export const answeringSchema: v.GenericSchema<Answering> = v.object({
  question: v.nullable(questionSchema),
  open: v.boolean(),
  entry: v.string(),
  askedAt: v.number(),
  timeUpAt: deadline,
  interrupted: v.boolean(),
  spikeEndsAt: deadline,
  nextAt: deadline,
  answers: v.array(
    v.object({
      question: questionSchema,
      entry: v.string(),
      right: v.boolean(),
      ms: v.number(),
      timedOut: v.boolean(),
      interrupted: v.boolean(),
    }),
  ),
});
