import * as v from 'valibot';
import { CLASSIC_TARGET } from './rules.ts';

const MIN_TARGET = 2;
const MAX_TARGET = 1000;

export interface PigOptions {
  readonly target: number;
}

const TARGET_RANGE = `The target is a whole number from ${MIN_TARGET} to ${MAX_TARGET}.`;

export const PigOptions = v.strictObject(
  {
    target: v.optional(
      v.pipe(
        v.number(TARGET_RANGE),
        v.integer(TARGET_RANGE),
        v.minValue(MIN_TARGET, TARGET_RANGE),
        v.maxValue(MAX_TARGET, TARGET_RANGE),
      ),
      CLASSIC_TARGET,
    ),
  },
  'The only option of Pig is "target".',
);
