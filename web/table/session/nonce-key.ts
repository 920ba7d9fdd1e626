import { deriveKey } from '../../../client/shared-nonces.ts';
import { diceKey } from '../../lib/player-key.ts';
import type { TableSession } from './session.ts';

/** What a player's nonces at one table are made from. A seat's private link passes it on. */
export function nonceKey({ saved, standing }: TableSession): string {
  return saved.get().nonceKey ?? ownNonceKey(standing.peek().view.id);
}

export function ownNonceKey(id: string): string {
  return deriveKey(diceKey.get(), id);
}
