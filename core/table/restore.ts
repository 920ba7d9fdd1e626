import { nextCommitment } from '../dice/throw.ts';
import { apply, type Draft, withSecrets } from './draft.ts';

/**
 * Gives the dice a new secret if the table has woken in another copy of its storage. Whoever played
 * on after that copy was made has seen the links that the old secret would give next.
 */
export function renewDice(draft: Draft, copy: string): Draft {
  const { view, secrets, world } = draft;
  if (!view.dice || (secrets.copy ?? '') === copy) return draft;
  const diceSecret = world.newSecret();
  return apply(withSecrets(draft, { diceSecret, copy }), {
    type: 'restored',
    commitment: nextCommitment(diceSecret, view.dice),
  });
}
