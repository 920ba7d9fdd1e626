import { heldNonces } from '../core/dice/state.ts';
import { isRefused } from '../core/refusal.ts';
import { refuse } from '../core/table/client-refusals.ts';
import type { Role } from '../core/table/people.ts';
import type { View } from '../core/table/view.ts';
import type { Answer, NonceSource, Receipt, Standing } from './types.ts';

export interface SitNonces {
  /**
   * The same until the token is seated, so that of two requests either may be the one that counts.
   * None in a game without dice, or for a token that has a seat.
   */
  nonceFor(tokenIndex: number, standing: Standing, source: NonceSource): string | undefined;
  /** Notices a seat that came without its nonce, whether or not the server answers. */
  onView(view: View, role: Role): void;
  /** The server's answer, or a refusal if it says that it took a nonce which the dice lack. */
  check(nonce: string | undefined, answer: Answer): Answer;
}

/** The nonces that a connection sits down with. The view that seats a player precedes the answer. */
export function sitNonces(onMissing: (receipt: Receipt) => void): SitNonces {
  /** By the token's index, until it is seated. */
  const sent = new Map<number, { readonly nonce: string; wasShown: boolean }>();
  const missing = new Set<string>();
  return {
    nonceFor(tokenIndex, { view, role }, source) {
      if (!view.dice || typeof role.seats[tokenIndex] === 'number') return undefined;
      const nonce = sent.get(tokenIndex)?.nonce ?? source([tokenIndex, view.dice.commitment]);
      if (!sent.has(tokenIndex)) sent.set(tokenIndex, { nonce, wasShown: false });
      return nonce;
    },
    onView({ dice }, role) {
      const held = dice ? heldNonces(dice) : [];
      for (const nonce of held) missing.delete(nonce);
      for (const [tokenIndex, one] of sent) {
        one.wasShown ||= held.includes(one.nonce);
        if (typeof role.seats[tokenIndex] !== 'number') continue;
        sent.delete(tokenIndex);
        if (one.wasShown) continue;
        missing.add(one.nonce);
        onMissing({ command: 'sit', nonce: one.nonce, isConfirmed: false });
      }
    },
    check(nonce, answer) {
      if (!nonce || !missing.has(nonce) || isRefused(answer) || answer.nonceUnused) return answer;
      onMissing({ command: 'sit', nonce, isConfirmed: true });
      return refuse('nonce-dropped');
    },
  };
}
