import { Decoder } from '@colyseus/schema';
import { Protocol } from '@colyseus/shared-types';
import { pack } from 'msgpackr';
import { openSocket, post } from '../../support/wire.ts';
import { State } from './state.ts';

const PLACE = Buffer.concat([Buffer.of(Protocol.ROOM_DATA), pack('place')]);

export const colyseusWire = {
  /** Creating a room also reserves a place in it, which goes to the first player. */
  async create(origin) {
    return { url: origin, first: await post(`${origin}/matchmake/create/gomoku`, { seat: 0 }) };
  },

  async join({ url, first }, seat, watcher) {
    const { processId, roomId, sessionId } =
      seat === 0 ? first : await post(`${url}/matchmake/joinById/${first.roomId}`, { seat });
    const decoder = new Decoder(new State());
    const address = `${url}/${processId}/${roomId}?sessionId=${sessionId}`;

    const socket = openSocket(address, watcher, (data) => {
      if (data[0] === Protocol.JOIN_ROOM) socket.send(Buffer.of(Protocol.JOIN_ROOM));
      if (data[0] !== Protocol.ROOM_STATE && data[0] !== Protocol.ROOM_STATE_PATCH) return;
      decoder.decode(data, { offset: 1 });
      watcher.see(decoder.state.ply);
    });
    return { socket, move: ({ cell }) => socket.send(Buffer.concat([PLACE, pack(cell)])) };
  },
};
