import type { Pledge } from '../../../core/dice/types.ts';
import type { ProvenMove } from '../../../core/table/view.ts';
import { stored } from '../../lib/storage.ts';

const KEPT_ROLLS = 8;

/** The latest nonces sent from any tab of this browser, each with the throw that it was for. */
const rolls = stored<readonly string[]>('rolls', []);

function rollKey(tableId: string, { dice }: Pledge, nonce: string): string {
  return `${tableId} ${dice.thrown} ${nonce}`;
}

export function noteRoll(tableId: string, pledge: Pledge): void {
  const key = rollKey(tableId, pledge, pledge.nonce);
  if (!rolls.get().includes(key)) rolls.set([...rolls.get(), key].slice(-KEPT_ROLLS));
}

/** When two tabs roll for one seat, the server can use only one nonce, and either is honest. */
export function honoured(tableId: string, pledge: Pledge | null, move: ProvenMove): Pledge | null {
  const nonce = move.proof?.nonces.at(-1);
  const isOurs = pledge && nonce && rolls.get().includes(rollKey(tableId, pledge, nonce));
  return isOurs ? { ...pledge, nonce } : pledge;
}
