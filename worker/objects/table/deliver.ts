import type { Room } from '../../../core/room/room.ts';
import { lobby } from '../stubs.ts';

/** Tells an address in a table's outbox how the table stands now. It may have been deleted. */
export async function deliver(address: string, tableId: string, room: Room): Promise<unknown> {
  const [kind] = address.split('/');
  switch (kind) {
    case 'lobby': {
      const listing = room.listing();
      return lobby().update(tableId, listing && JSON.stringify(listing));
    }
    default:
      throw new Error(`The address ${address} is unknown`);
  }
}
