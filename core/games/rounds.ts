import * as v from 'valibot';

const MAX_ROUNDS = 100;
const BAD_ROUNDS = `Choose a whole number of rounds from 1 to ${MAX_ROUNDS}.`;

/** The option of games that last a set number of rounds. */
export const Rounds = v.pipe(
  v.number(BAD_ROUNDS),
  v.integer(BAD_ROUNDS),
  v.minValue(1, BAD_ROUNDS),
  v.maxValue(MAX_ROUNDS, BAD_ROUNDS),
);
