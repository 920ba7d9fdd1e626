import { call } from '../../client/call.ts';
import { readLink, readTournamentLink } from '../../client/link.ts';
import { printable } from '../../core/printable.ts';
import type { Listing } from '../../core/protocol/lobby.ts';
import { isRefused } from '../../core/refusal.ts';
import { readAddress, readOperatorKey } from '../../server/data-folder/operator.ts';
import { diskFailure } from '../../server/server-error.ts';
import { Failure, orFail, orFailAt } from '../failure.ts';

const KEY_VARIABLE = 'TABLESIDE_OPERATOR_KEY';

interface Flags {
  readonly server?: string;
  readonly data: string;
}

export async function showTables(flags: Flags): Promise<void> {
  const { tables, on } = await ask<{ tables: Listing[]; on: boolean }>(flags, '/tables');
  for (const { view, watching } of tables) {
    const names = view.seats.flatMap((player) => player?.name ?? []).join(', ');
    const columns = [view.id, view.game.padEnd(10), view.status, `${watching} watching`, names];
    console.log(printable(columns.join('  ')));
  }
  if (tables.length === 0) console.error('No table is listed.');
  if (!on) console.error('The lobby is off, so visitors are shown no tables.');
}

/** A link gives only the id. The key never goes to a server that somebody else's link names. */
export async function moderate(
  action: 'unlist' | 'delete',
  table: string,
  flags: Flags,
): Promise<void> {
  const tournament = action === 'delete' ? readTournamentLink(table) : null;
  const id = tournament?.id ?? (/^\w+$/.test(table) ? table : orFail(readLink(table)).id);
  await ask(flags, `/${tournament ? 'tournaments' : 'tables'}/${id}/${action}`, {});
  console.log(`${action === 'unlist' ? 'Unlisted' : 'Deleted'} ${id}`);
}

export async function switchLobby(on: boolean, flags: Flags): Promise<void> {
  await ask(flags, '/lobby', { on });
  console.log(`The lobby is ${on ? 'on' : 'off'}.`);
}

async function ask<Answer extends object>(
  flags: Flags,
  path: string,
  body?: object,
): Promise<Answer> {
  const { origin, key } = credentials(flags);
  const answer = await call<Answer>(`${origin}/api/operator${path}`, key, body);
  if (isRefused(answer) && answer.error.code === 'no-route') {
    throw new Failure(`${origin} has no operator's key. Set the secret OPERATOR_KEY there.`);
  }
  return orFailAt(origin, answer);
}

/** A folder's key goes only to that folder's own server. */
function credentials({ server, data }: Flags): { origin: string; key: string } {
  const given = process.env[KEY_VARIABLE]?.trim();
  if (server && given) return { origin: server, key: given };
  if (server) throw new Failure(`With --server, put the operator's key in ${KEY_VARIABLE}.`);
  let reason = 'no server has run there';
  try {
    const [origin, key] = [readAddress(data), readOperatorKey(data)];
    if (origin && key) return { origin, key };
  } catch (error) {
    reason = diskFailure(error);
  }
  throw new Failure(`Cannot read the key in ${data}: ${reason}. Give --data or --server.`);
}
