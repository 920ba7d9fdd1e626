import type { Room } from '../../../core/room/room.ts';
import type { TournamentLink } from '../../../core/room/tournament-link.ts';
import { lobby, tournament } from '../stubs.ts';

/** Tells an address in a table's outbox how the table stands now. It may have been deleted. */
export async function deliver(
  address: string,
  tableId: string,
  room: Room,
  link: TournamentLink,
): Promise<unknown> {
  const [kind, id = ''] = address.split('/');
  switch (kind) {
    case 'lobby': {
      const listing = room.listing();
      return lobby().update(tableId, listing && JSON.stringify(listing));
    }
    case 'tournament': {
      const report = link.report();
      // The result that this was posted for could not be stored. It is posted again when it is.
      if (report === undefined) return;
      return tournament(id).takeReport(tableId, JSON.stringify(report));
    }
    default:
      throw new Error(`The address ${address} is unknown`);
  }
}
