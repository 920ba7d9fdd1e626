import type { Room } from '../room/room.ts';
import { isAnyInView } from '../room/session.ts';
import type { Source } from './listeners.ts';

export function tableSource(room: Room, now: () => number): Source {
  return {
    summaryFor(hashes) {
      const [view, role] = [room.view, room.roleOf(hashes)];
      return view && { kind: 'table', view, people: role.people, host: role.host };
    },
    knows(hash) {
      const { seats, host } = room.roleOf([hash]);
      return host !== null || seats.some((seat) => seat !== null);
    },
    isLooking: (hashes) => isAnyInView(room.connections.sessions.values(), hashes, now()),
  };
}
