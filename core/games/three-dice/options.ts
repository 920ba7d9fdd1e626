import * as v from 'valibot';
import { Rounds } from '../rounds.ts';

export const DICE_COUNTS = [3, 4, 5, 6] as const;

export const ThreeDiceOptions = v.strictObject(
  {
    dice: v.optional(v.picklist(DICE_COUNTS, 'Choose 3, 4, 5 or 6 dice.'), 3),
    rounds: v.optional(Rounds, 5),
  },
  'The options of three dice are "dice" and "rounds".',
);
export type ThreeDiceOptions = v.InferOutput<typeof ThreeDiceOptions>;
