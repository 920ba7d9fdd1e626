import type { Listeners } from '../../../core/player/listeners.ts';
import { LOBBY_ADDRESS } from '../../../core/room/lister.ts';
import type { Room } from '../../../core/room/room.ts';
import type { TournamentLink } from '../../../core/room/tournament-link.ts';
import { tournament } from '../stubs.ts';

/** Tells an address in a table's outbox how the table stands now. It may have been deleted. */
export async function deliver(
  address: string,
  tableId: string,
  room: Room,
  link: TournamentLink,
  listeners: Listeners,
): Promise<unknown> {
  const [kind, id = ''] = address.split('/');
  switch (kind) {
    case LOBBY_ADDRESS:
      return room.lister.tell();
    case 'tournament':
      return link.deliver((report) => tournament(id).takeReport(tableId, JSON.stringify(report)));
    case 'player':
      return listeners.deliver(id);
    default:
      throw new Error(`The address ${address} is unknown`);
  }
}
