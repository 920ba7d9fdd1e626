import type { Seat } from '../../../core/game.ts';
import type { Command } from '../../../core/schemas.ts';
import { accepted } from '../../ui/notice.tsx';
import type { Table } from './table.ts';

/** Sends a command, and tells the player if it is refused. */
export async function send(table: Table, command: Command, as?: Seat | 'host'): Promise<boolean> {
  return accepted(await table.connection.send(command, as), table.game.words().refusals);
}

/** The match on screen, which commands quote so that a late one cannot hit the next. */
export function matchNumber(table: Table): number {
  return table.standing.value.view.match?.number ?? 0;
}

export function isHost(table: Table): boolean {
  return table.standing.value.role.host !== null;
}

export function isDropIn({ game, standing }: Table): boolean {
  return game.rules.seating(standing.value.view.options).dropIn === true;
}
