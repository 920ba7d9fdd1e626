import { PROTOCOL_VERSION } from '../../../core/protocol/messages.ts';
import { openSocket } from './wire.ts';

/** A home page, which sees the moves of the table `room.id` among the boards that it is sent. */
export const lobbyWire = {
  join({ origin, id }, _seat, watcher) {
    const socket = openSocket(`${origin}/api/lobby/socket`, watcher, (data) => {
      // Parsing each frame 5,000 times would take a core from the server.
      const listing = data.indexOf(`"${id}":{`);
      if (listing < 0) return;
      const ply = data.indexOf('"ply":', listing) + '"ply":'.length;
      watcher.see(Number.parseInt(data.toString('latin1', ply, ply + 5), 10));
    });
    const hello = { type: 'hello', protocol: PROTOCOL_VERSION, topics: ['home'] };
    socket.once('open', () => socket.send(JSON.stringify(hello)));
    return { socket };
  },
};
