import { createTable, postCommand } from '../../../client/http.ts';
import { newNonce, newToken } from '../../../client/random.ts';
import { isRefused, type Refused } from '../../../core/refusal.ts';
import type { Command, NewTable } from '../../../core/schemas.ts';
import type { GameUi } from '../../games/board.ts';
import { keysOf, updateKeys } from './memory.ts';
import { botCommand } from './seat-bot.ts';

/** Who takes a seat before the table's page opens. */
export type Sitter = { readonly name: string } | { readonly bot: string };

/** Creates a table with this device as its host and fills its first seats. Gives the invitation link. */
export async function setUpTable(
  game: GameUi,
  request: NewTable,
  sitters: readonly Sitter[],
): Promise<{ readonly id: string; readonly link: string } | Refused> {
  const hostToken = newToken();
  const created = await createTable(location.origin, hostToken, request);
  if (isRefused(created)) return created;

  const { id, invite } = created;
  const keys = keysOf(id);
  const people = sitters.filter((sitter) => 'name' in sitter);
  const tokens = [hostToken, ...people.slice(1).map(() => newToken())];
  updateKeys(keys, { tokens, invite, watching: people.length === 0, openedAt: Date.now() });

  for (const sitter of sitters) {
    const [token = hostToken, command]: [string | undefined, Command] =
      'name' in sitter
        ? [tokens[people.indexOf(sitter)], { type: 'sit', ...sitter, invite, nonce: newNonce() }]
        : [hostToken, botCommand(game, keys, sitter.bot)];
    const answer = await postCommand(location.origin, id, token, command);
    if (isRefused(answer)) return answer;
  }
  return { id, link: `${location.origin}/t/${id}#${invite}` };
}
