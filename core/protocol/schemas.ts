import * as v from 'valibot';
import { MAX_SEATS, MAX_TOPICS } from '../limits.ts';
import { Count, Token } from '../schemas.ts';
import { Command } from '../table/schemas.ts';

export const Numbered = v.object({ id: Count });

const TopicName = v.pipe(v.string(), v.regex(/^[\w/-]{1,64}$/));

export const ClientFrame = v.variant('type', [
  v.object({
    type: v.literal('command'),
    ...Numbered.entries,
    /** Which of the greeting's tokens speaks. */
    as: v.optional(Count, 0),
    command: Command,
  }),
  v.object({
    type: v.literal('hello'),
    protocol: Count,
    tokens: v.optional(v.pipe(v.array(Token), v.maxLength(MAX_SEATS + 1)), []),
    /** What to follow, at an object that has topics. A table has none. */
    topics: v.optional(v.pipe(v.array(TopicName), v.maxLength(MAX_TOPICS)), []),
    /** Whether nobody is looking, as at a tab in the background. */
    hidden: v.optional(v.boolean(), false),
  }),
]);
export type ClientFrame = v.InferOutput<typeof ClientFrame>;
