// What tables and tournaments show to the players who listen to them.
import type { Room } from '../room/room.ts';
import { isAnyInView } from '../room/session.ts';
import type { Director } from '../tournament/director.ts';
import { roleOf, summaryOf } from '../tournament/reading.ts';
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

export function tournamentSource(director: Director, now: () => number): Source {
  return {
    summaryFor(hashes) {
      const { state } = director;
      if (!state) return null;
      const { name, status, round, table: settings } = summaryOf(state);
      const { table, organiserToken: host } = roleOf(state, hashes);
      const { createdAt } = state.head;
      return {
        kind: 'tournament',
        name,
        game: settings.game,
        status,
        round,
        createdAt,
        table,
        host,
      };
    },
    knows(hash) {
      const role = director.state && roleOf(director.state, [hash]);
      return role !== null && (role.entrant !== null || role.organiserToken !== null);
    },
    isLooking: (hashes) => isAnyInView(director.wall.feed.sessions.values(), hashes, now()),
  };
}
