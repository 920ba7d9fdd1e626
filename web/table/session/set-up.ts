import { createTable, postCommand } from '../../../client/http.ts';
import { newNonce, newToken } from '../../../client/random.ts';
import { isRefused, type Refused } from '../../../core/refusal.ts';
import type { Command, NewTable } from '../../../core/table/schemas.ts';
import type { GameUi } from '../../games/board.ts';
import { checkFromCreation } from './dice-progress.ts';
import { savedTable, updateSaved } from './saved-table.ts';
import { botCommand } from './seat-bot.ts';

/** Who takes a seat before the table's page opens. */
export type InitialPlayer = { readonly name: string } | { readonly bot: string };

/** Creates a table with this device as its host and fills its first seats. Gives the invitation link. */
export async function setUpTable(
  game: GameUi,
  request: NewTable,
  players: readonly InitialPlayer[],
): Promise<{ readonly id: string; readonly link: string } | Refused> {
  const hostToken = newToken();
  const created = await createTable(location.origin, hostToken, request);
  if (isRefused(created)) return created;

  const { id, invite } = created;
  const saved = savedTable(id);
  const people = players.filter((player) => 'name' in player);
  const tokens = [hostToken, ...people.slice(1).map(() => newToken())];
  updateSaved(saved, { tokens, invite, watching: people.length === 0, openedAt: Date.now() });

  const nonces = people.map(newNonce);
  for (const player of players) {
    const [token = hostToken, command]: [string | undefined, Command] =
      'name' in player
        ? [
            tokens[people.indexOf(player)],
            { type: 'sit', ...player, invite, nonce: nonces[people.indexOf(player)] },
          ]
        : [hostToken, botCommand(game, saved, player.bot)];
    const answer = await postCommand(location.origin, id, token, command);
    if (isRefused(answer)) return answer;
  }
  checkFromCreation(created, nonces);
  return { id, link: `${location.origin}/t/${id}#${invite}` };
}
