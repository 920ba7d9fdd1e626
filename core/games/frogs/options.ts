import * as v from 'valibot';
import { CLASSIC, LEVELS } from './levels.ts';

const LEVEL_RANGE = `The level is "classic" or a number from 1 to ${LEVELS.length - 1}.`;

export const FrogsOptions = v.strictObject(
  {
    level: v.optional(
      v.pipe(
        v.union([v.string(), v.number()], LEVEL_RANGE),
        v.transform(String),
        v.check((id) => LEVELS.some((level) => level.id === id), LEVEL_RANGE),
      ),
      CLASSIC.id,
    ),
  },
  'The only option of frogs is "level".',
);
export type FrogsOptions = v.InferOutput<typeof FrogsOptions>;
