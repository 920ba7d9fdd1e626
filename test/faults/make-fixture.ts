// Stores a table of each game, in play and finished, as `test/fixtures/storage/<name>`:
//
//   npm run build && node test/faults/make-fixture.ts format-2
//
// Run it when the storage format or a game's state changes, and keep the older folders as they are.
import { cpSync, globSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { games } from '../../core/games/catalog.ts';
import { apiAt } from '../support/api.ts';
import { startServer } from '../support/server.ts';

/** With the moves to make. The long ones pass a snapshot. */
const TABLES = [
  [
    { game: 'gomoku', options: { rule: 'renju', opening: 'swap2' }, clock: { initialMs: 600_000 } },
    12,
  ],
  [{ game: 'pig', options: { target: 200 }, clock: { perMoveMs: 600_000 } }, 105],
  [{ game: 'three-dice' }, 5],
  [{ game: 'craps' }, 8],
  [{ game: 'craps', options: { mode: 'casino' } }, 40],
  [{ game: 'frogs' }, 12],
];

const folder = join(import.meta.dirname, '../fixtures/storage', process.argv[2]);
mkdirSync(folder);
const server = await startServer();
const tables = [];
for (const [settings, plies] of TABLES) {
  for (const isFinished of [false, true]) {
    const made = await apiAt(server.origin).table({ ...settings, seats: 2 }, ['Ada', '李']);
    let view = await made.view();
    // A betting window would close by itself before anyone opened the table again.
    while (view.status === 'playing' && (view.match.ply < plies || view.limitAt !== null)) {
      const moves = games[view.game].rules.moves(view.state, view.turn[0]);
      const move = view.match.ply % 3 === 2 ? moves.at(-1) : moves[view.seq % moves.length];
      view = await made.move(view.turn[0], move);
    }
    await made.command(made.tokens[0], { type: 'chat', text: 'Good game' });
    if (isFinished) {
      const isCasino = view.options.mode === 'casino';
      await made.command(isCasino ? made.host : made.tokens[1], {
        type: isCasino ? 'end' : 'resign',
        match: 1,
      });
    }
    const { now: _, ...last } = await made.view();
    const { host, tokens, invite } = made;
    tables.push({ host, tokens, invite, view: last, record: await made.record() });
  }
}
await server.signal('SIGTERM');

// Closing a database folds its log into it, which leaves one small file.
for (const path of globSync(join(server.data, 'tables/*.sqlite'))) {
  const database = new DatabaseSync(path);
  database.exec('VACUUM');
  database.close();
}
for (const name of ['heartbeat', 'tables']) {
  cpSync(join(server.data, name), join(folder, 'data', name), { recursive: true });
}
writeFileSync(
  join(folder, 'tables.json'),
  `[\n${tables.map((table) => JSON.stringify(table)).join(',\n')}\n]\n`,
);
await server.stop();
