import { isRefused, type Refused } from '../core/refusal.ts';

/** A failure that is the user's to fix. It is printed as one line, with no stack. */
export class Failure extends Error {}

/** Lets an outcome through, or ends the command with the reason why it was refused. */
export function orFail<Value extends object>(outcome: Value | Refused): Value {
  if (isRefused(outcome)) throw new Failure(outcome.error.message);
  return outcome;
}

/** The same for a server's first answer, whose absence most likely means a wrong address. */
export function orFailAt<Value extends object>(origin: string, outcome: Value | Refused): Value {
  if (isRefused(outcome) && ['connection-lost', 'timed-out'].includes(outcome.error.code)) {
    throw new Failure(`No Tableside server answers at ${origin}.`);
  }
  return orFail(outcome);
}
