import * as v from 'valibot';
import { CLASSIC, findLevel, LEVELS, levelOf, MAX_SIDE } from './levels.ts';

const LEVEL_RANGE = `The level is "classic", a number from 1 to ${LEVELS.length - 1}, or 1 to ${MAX_SIDE} frogs on each side, as in "2v3".`;

export const FrogsOptions = v.strictObject(
  {
    level: v.optional(
      v.pipe(
        v.union([v.string(), v.number()], LEVEL_RANGE),
        v.transform(String),
        v.check((id) => findLevel(id) !== undefined, LEVEL_RANGE),
        v.transform((id) => levelOf(id).id),
      ),
      CLASSIC.id,
    ),
  },
  'The only option of frogs is "level".',
);
export type FrogsOptions = v.InferOutput<typeof FrogsOptions>;
