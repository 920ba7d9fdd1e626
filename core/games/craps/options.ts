import * as v from 'valibot';
import { Rounds } from '../rounds.ts';

export const MODES = ['classic', 'casino'] as const;

export const CrapsOptions = v.strictObject(
  {
    mode: v.optional(v.picklist(MODES, 'The mode is "classic" or "casino".'), 'classic'),
    /** Counts in the classic game only. */
    rounds: v.optional(Rounds, 10),
  },
  'The options of craps are "mode" and "rounds".',
);
export type CrapsOptions = v.InferOutput<typeof CrapsOptions>;
