import { type Connection, joinTable, openTable, type Seated } from '../client/index.ts';
import { readLink } from '../client/link.ts';
import type { CloseReason } from '../core/protocol/messages.ts';
import { read } from '../core/schemas.ts';
import { Sit } from '../core/table/schemas.ts';
import { Failure, orFail, orFailAt } from './failure.ts';
import { claimToken } from './tokens.ts';

export const CLOSE_MESSAGES: Record<CloseReason, string> = {
  deleted: 'The table has been deleted.',
  outdated: 'The server speaks another version of the protocol. Update tableside.',
};

export function originOf(link: string): string {
  return orFail(readLink(link)).origin;
}

export async function watchTable(link: string): Promise<Connection> {
  return orFailAt(originOf(link), await openTable(link));
}

/** Sits down, or returns to the seat that this kind of player had on an earlier run. */
export async function takeSeat(link: string, kind: string, name?: string): Promise<Seated> {
  const target = orFail(readLink(link));
  const player = orFail(read(Sit, { name: name ?? 'Guest' })).value;
  const token = claimToken(target, kind, name);
  return orFailAt(target.origin, await joinTable(link, { name: player.name, token }));
}

export function failIfClosedByServer(connection: Connection): void {
  const { closeReason } = connection.standing();
  if (closeReason) throw new Failure(CLOSE_MESSAGES[closeReason]);
}
