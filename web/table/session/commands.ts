import type { Seat } from '../../../core/game.ts';
import { isOnDevice } from '../../../core/protocol/paths.ts';
import type { Command } from '../../../core/table/schemas.ts';
import { accepted } from '../../ui/notice.tsx';
import type { LiveTable } from './live-table.ts';

/** Sends a command, and tells the player if it is refused. */
export async function send(
  table: LiveTable,
  command: Command,
  as?: Seat | 'host',
): Promise<boolean> {
  return accepted(await table.connection.send(command, as), table.game.strings().refusals);
}

/** The match on screen, which commands quote so that a late one cannot hit the next. */
export function matchNumber(table: LiveTable): number {
  return table.standing.value.view.match?.number ?? 0;
}

export function isHost(table: LiveTable): boolean {
  return table.standing.value.role.host !== null;
}

export function isDropIn({ game, standing }: LiveTable): boolean {
  return game.rules.seating(standing.value.view.options).dropIn === true;
}

/** Whether the server has the table. One on this device has no links, spectators or dice proof. */
export function isOnServer(table: LiveTable): boolean {
  return !isOnDevice(table.standing.peek().view.id);
}
