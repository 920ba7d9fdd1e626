import { readLink } from '../client/link.ts';
import { type Connection, joinTable, openTable, type Seated } from '../client/node.ts';
import type { Farewell } from '../core/protocol.ts';
import { Failure, orFail } from './failure.ts';
import { claimToken } from './tokens.ts';

const FAREWELLS: Record<Farewell, string> = {
  deleted: 'The table has been deleted.',
  outdated: 'The server speaks another version of the protocol. Update tableside.',
};

export async function watchTable(link: string): Promise<Connection> {
  return orFail(await openTable(link));
}

/** Sits down, or returns to the seat that `player` had on an earlier run. */
export async function takeSeat(link: string, name: string, player: string): Promise<Seated> {
  const token = claimToken(orFail(readLink(link)), player);
  return orFail(await joinTable(link, { name, token }));
}

export function failIfDismissed(connection: Connection): void {
  const { farewell } = connection.standing();
  if (farewell) throw new Failure(FAREWELLS[farewell]);
}
