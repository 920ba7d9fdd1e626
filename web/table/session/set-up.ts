import { createTable, postCommand } from '../../../client/http.ts';
import { newNonce, newToken } from '../../../client/random.ts';
import { isRefused, type Refused } from '../../../core/refusal.ts';
import type { NewTable } from '../../../core/table/schemas.ts';
import type { GameUi } from '../../games/board.ts';
import { retry } from '../../lib/retry.ts';
import { load } from '../../ui/lazy.ts';
import { checkFromCreation } from './dice-progress.ts';
import { savedTable } from './saved-table.ts';

/** Who takes a seat before the table's page opens. */
export type InitialPlayer = { readonly name: string } | { readonly bot: string };

/**
 * Creates a table with this device as its host and fills its first seats, or leaves nothing behind.
 * Gives the invitation link.
 */
export async function setUpTable(
  game: GameUi,
  request: NewTable,
  wanted: readonly InitialPlayer[],
  isOnDevice = false,
): Promise<{ readonly id: string; readonly link: string } | Refused> {
  const { origin } = location;
  const hostToken = newToken();
  const firstPerson = wanted.findIndex((player) => 'name' in player);
  const players = wanted.map((player, index) =>
    'bot' in player
      ? { ...player, token: game.browserBots?.runs(player.bot) ? newToken() : undefined }
      : { ...player, token: index === firstPerson ? hostToken : newToken() },
  );
  // At dice, people sit once the server has committed to its throws, or their nonces would prove nothing.
  const hasProof = game.rules.land && !isOnDevice;
  const later = hasProof && firstPerson >= 0 ? players.splice(firstPerson) : [];
  const create = isOnDevice
    ? (await load(() => import('../../device/tables.ts'))).create
    : createTable.bind(null, origin);
  const created = await create(hostToken, { ...request, players });
  if (isRefused(created)) return created;

  const { id, invite } = created;
  const nonces = later.map((player) => ('name' in player ? newNonce() : undefined));
  for (const [index, player] of later.entries()) {
    const answer = await ('bot' in player
      ? postCommand(origin, id, hostToken, { type: 'bot', ...player })
      : postCommand(origin, id, player.token, {
          type: 'sit',
          name: player.name,
          invite,
          nonce: nonces[index],
        }));
    if (isRefused(answer)) {
      retry(() => postCommand(origin, id, hostToken, { type: 'delete' }));
      return answer;
    }
  }

  const tokensOf = (kind: string): string[] =>
    [...players, ...later].flatMap((player) => (kind in player && player.token) || []);
  savedTable(id).set({
    tokens: [hostToken, ...tokensOf('name').slice(1)],
    bots: tokensOf('bot'),
    invite,
    watching: firstPerson < 0,
    openedAt: Date.now(),
  });
  if (hasProof)
    checkFromCreation(
      created,
      nonces.filter((nonce) => nonce !== undefined),
    );
  return { id, link: `${origin}/t/${id}#${invite}` };
}
