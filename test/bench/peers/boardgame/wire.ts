import { openSocket, post } from '../../support/wire.ts';

// Socket.IO's packet types, in the game's namespace.
const [OPEN, PING, PONG] = ['0', '2', '3'];
const [CONNECT, EVENT] = ['40/gomoku,', '42/gomoku,'];

export const boardgameWire = {
  async create(origin) {
    const lobby = `${origin}/games/gomoku`;
    const { matchID } = await post(`${lobby}/create`, { numPlayers: 2 });
    const credentials = [];
    for (const playerID of ['0', '1']) {
      const seated = await post(`${lobby}/${matchID}/join`, { playerID, playerName: playerID });
      credentials.push(seated.playerCredentials);
    }
    return { url: `${origin}/socket.io/?EIO=4&transport=websocket`, matchID, credentials };
  },

  join({ url, matchID, credentials: bySeat }, seat, watcher) {
    const [playerID, credentials] = [seat?.toString(), bySeat[seat]];
    const emit = (...event) => socket.send(EVENT + JSON.stringify(event));

    const socket = openSocket(url, watcher, (data) => {
      const packet = data.toString();
      if (packet.startsWith(EVENT)) {
        const [name, , first, second] = JSON.parse(packet.slice(EVENT.length));
        if (name === 'sync') watcher.see(first.state._stateID);
        if (name === 'update') watcher.see(first._stateID);
        if (name === 'patch') watcher.see(second);
      } else if (packet.startsWith(CONNECT)) emit('sync', matchID, playerID, credentials, 2);
      else if (packet.startsWith(OPEN)) socket.send(CONNECT);
      else if (packet === PING) socket.send(PONG);
    });

    function move({ cell }) {
      const payload = { type: 'place', args: [cell], playerID, credentials };
      emit('update', { type: 'MAKE_MOVE', payload }, watcher.ply, matchID, playerID);
    }
    return { socket, move };
  },
};
