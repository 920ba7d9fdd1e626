import { isRefused } from '../core/refusal.ts';
import { refuse } from '../core/table/client-refusals.ts';
import type { View } from '../core/table/view.ts';
import { newNonce } from './random.ts';
import type { Answer } from './types.ts';

export interface SitNonces {
  /** The same until the token is seated, so that of two requests either may be the one that counts. */
  nonceFor(token: string): string;
  /** The server's answer, or a refusal if it gave the seat and left the nonce out of the dice. */
  check(token: string, answer: Answer, before: View, after: View): Answer;
}

/** The nonces that a connection sits down with. The view that seats a player precedes the answer. */
export function sitNonces(): SitNonces {
  const unused = new Map<string, string>();
  return {
    nonceFor(token) {
      const nonce = unused.get(token) ?? newNonce();
      unused.set(token, nonce);
      return nonce;
    },
    check(token, answer, before, { dice }) {
      const nonce = unused.get(token);
      if (isRefused(answer) || answer.seat === undefined || !nonce || !dice) return answer;
      unused.delete(token);
      // A player who only returns to their seat brings no nonce.
      const holder = before.seats[answer.seat];
      const needsNonce = !holder || holder.reopened;
      const isIncluded = [...dice.ready, ...dice.waiting].includes(nonce);
      return needsNonce && !isIncluded ? refuse('nonce-dropped') : answer;
    },
  };
}
