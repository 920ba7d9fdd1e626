import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';
import { CELLS, isFree, makesFive } from '../gomoku.ts';

// Its entry points are folders, which only `require` resolves.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require('boardgame.io/core');
const { FlatFile, Server } = require('boardgame.io/server');

const { values: flags } = parseArgs({
  options: { files: { type: 'string' }, deltas: { type: 'boolean' } },
});

const gomoku = {
  name: 'gomoku',
  deltaState: flags.deltas,
  disableUndo: true,
  setup: () => ({ board: Array(CELLS).fill(0) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    place({ G, playerID, events }, cell) {
      if (!isFree(G.board, cell)) return INVALID_MOVE;
      G.board[cell] = Number(playerID) + 1;
      if (makesFive(G.board, cell)) events.endGame({ winner: playerID });
    },
  },
};

/** The store's default is to write once a second, and every move would wait for that. */
class PromptFlatFile extends FlatFile {
  async connect() {
    await this.games.init({ dir: this.dir, writeQueue: false, forgiveParseErrors: true });
  }
}

const db = flags.files && new PromptFlatFile({ dir: flags.files });
const server = Server({ games: [gomoku], origins: false, db });
const { appServer } = await server.run({ port: { host: '127.0.0.1', port: 0 } });
console.log(`127.0.0.1:${appServer.address().port}`);
