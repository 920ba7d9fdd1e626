import { wholeNumber } from './whole-number.ts';

const MAX_ROUNDS = 100;

/** What a form offers. */
export const USUAL_ROUNDS = [1, 3, 5, 10, 20];

/** The option of games that last a set number of rounds. */
export const Rounds = wholeNumber(
  1,
  MAX_ROUNDS,
  `Choose a whole number of rounds from 1 to ${MAX_ROUNDS}.`,
);
