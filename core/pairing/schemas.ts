import * as v from 'valibot';
import { Token } from '../schemas.ts';
import { Sit } from '../table/schemas.ts';
import { PAIRING_CHOICES, type PairingChoice } from './choices.ts';

export const Seek = v.object({
  choice: v.picklist(Object.keys(PAIRING_CHOICES) as PairingChoice[]),
  name: Sit.entries.name,
  /** The same in all of a person's tabs and devices, which are then never paired with each other. */
  player: v.optional(Token),
});
export type Seek = v.InferOutput<typeof Seek>;
