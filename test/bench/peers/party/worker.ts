import { routePartykitRequest, Server } from 'partyserver';
import { CELLS, isFree, makesFive } from '../gomoku.ts';

function seatIn({ request }) {
  return new URL(request.url).searchParams.get('seat');
}

export class Gomoku extends Server {
  static options = { hibernate: true };
  #board = Array(CELLS).fill(0);
  #ply = 0;
  #isOver = false;

  onStart() {
    this.sql`CREATE TABLE IF NOT EXISTS moves (ply INTEGER PRIMARY KEY, cell INTEGER)`;
    for (const { cell } of this.sql`SELECT cell FROM moves ORDER BY ply`) this.#place(cell);
  }

  onConnect(connection, context) {
    connection.setState({ seat: seatIn(context) });
    connection.send(JSON.stringify({ ply: this.#ply, board: this.#board.join('') }));
  }

  onMessage(connection, message) {
    const { cell } = JSON.parse(message);
    const isTurn = !this.#isOver && connection.state.seat === String(this.#ply % 2);
    if (!isTurn || !isFree(this.#board, cell)) return;
    this.sql`INSERT INTO moves VALUES (${this.#ply}, ${cell})`;
    this.#place(cell);
    this.announce(JSON.stringify({ ply: this.#ply, cell, over: this.#isOver }));
  }

  announce(message) {
    this.broadcast(message);
  }

  #place(cell) {
    this.#board[cell] = (this.#ply++ % 2) + 1;
    this.#isOver = makesFive(this.#board, cell);
  }
}

/** Goes beyond the library's `broadcast`: the players are told first, the spectators a moment later. */
export class PlayersFirst extends Gomoku {
  getConnectionTags(_connection, context) {
    return [seatIn(context) === null ? 'spectator' : 'player'];
  }

  announce(message) {
    const tell = (tag) => {
      for (const connection of this.getConnections(tag)) connection.send(message);
    };
    tell('player');
    if (this.ctx.getWebSockets('spectator').length > 0) setTimeout(tell, 1, 'spectator');
  }
}

export default {
  fetch: async (request, env) =>
    (await routePartykitRequest(request, env)) ?? new Response(null, { status: 404 }),
};
