import * as v from 'valibot';
import { wholeNumber } from '../whole-number.ts';
import { CLASSIC_TARGET } from './rules.ts';

const MIN_TARGET = 2;
const MAX_TARGET = 1000;
const TARGET_RANGE = `The target is a whole number from ${MIN_TARGET} to ${MAX_TARGET}.`;

export const PigOptions = v.strictObject(
  { target: v.optional(wholeNumber(MIN_TARGET, MAX_TARGET, TARGET_RANGE), CLASSIC_TARGET) },
  'The only option of Pig is "target".',
);
export type PigOptions = v.InferOutput<typeof PigOptions>;
