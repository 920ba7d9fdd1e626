import { openSocket } from '../../support/wire.ts';

export const partyWire = {
  create: (origin) => ({ url: `${origin}/parties/gomoku/${crypto.randomUUID()}` }),

  join({ url }, seat, watcher) {
    const address = seat === null ? url : `${url}?seat=${seat}`;
    const socket = openSocket(address, watcher, (data) => watcher.see(JSON.parse(data).ply));
    return { socket, move: ({ cell }) => socket.send(JSON.stringify({ cell })) };
  },
};
