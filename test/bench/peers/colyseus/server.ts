import { parseArgs } from 'node:util';
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { CELLS, isFree, makesFive } from '../gomoku.ts';
import { State } from './state.ts';

const { values: flags } = parseArgs({ options: { immediate: { type: 'boolean' } } });

class GomokuRoom extends Room {
  state = new State({ board: Array(CELLS).fill(0), ply: 0, over: false });
  #players = [];

  onCreate() {
    if (flags.immediate) this.patchRate = null;
    this.onMessage('place', (client, cell) => this.#place(client, cell));
  }

  onJoin(client, { seat }) {
    if (seat === 0 || seat === 1) this.#players[seat] ??= client;
  }

  #place(client, cell) {
    const { state } = this;
    const seat = state.ply % 2;
    if (state.over || client !== this.#players[seat] || !isFree(state.board, cell)) return;
    state.board[cell] = seat + 1;
    state.ply++;
    state.over = makesFive(state.board, cell);
    if (flags.immediate) this.broadcastPatch();
  }
}

// Its pings are off because no other server's clients ping in this benchmark.
const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false });
server.define('gomoku', GomokuRoom);
await server.listen(0, '127.0.0.1');
console.log(`127.0.0.1:${transport.server.address().port}`);
