import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import { beforeAll, expect, test } from 'vitest';
import { gomoku } from '../../core/games/gomoku/index.ts';
import { replay } from '../../core/records/replay.ts';
import { RecordSchema } from '../../core/records/schema.ts';
import { verifyRecord } from '../../core/records/verify.ts';
import { apiAt } from '../support/api.ts';
import { startServer } from '../support/server.ts';

// Tables that version 0.1.0 stored: renju with early passes, and each phase of Swap2. Some of the
// states are inside takebacks, and one is inside a snapshot.
const FIXTURE = join(import.meta.dirname, '../fixtures/storage/format-1-openings');
const tables = JSON.parse(readFileSync(join(FIXTURE, 'tables.json'), 'utf8'));
const [beforePass, , drawn, propose, answer, extend, decide] = tables;
let call = null;

beforeAll(async () => {
  const data = mkdtempSync(join(tmpdir(), 'tableside-'));
  cpSync(join(FIXTURE, 'data'), data, { recursive: true });
  const server = await startServer({ data });
  ({ call } = apiAt(server.origin));
  return async () => {
    await server.stop();
    rmSync(data, { recursive: true });
  };
});

async function ask(table, route, seat = undefined, body = undefined) {
  const path = `/tables/${table.view.id}${route}`;
  return (await call(body ? 'POST' : 'GET', path, table.tokens[seat], body)).body;
}

/** Returns the answer to the last move. */
async function play(table, moves) {
  let view = await ask(table, '');
  for (const move of moves.split(' ')) {
    const [seat] = view.turn;
    view = await ask(table, '/moves', seat, { move, ticket: view.seats[seat].ticket });
  }
  return view;
}

const faultIn = (record) => verifyRecord(gomoku, v.parse(RecordSchema, record)).fault;

test.each(tables)('the record of $view.state.moves verifies and replays', ({ record, view }) => {
  expect(faultIn(record)).toBeNull();
  expect(replay(gomoku.rules, record).at(-1)).toEqual(view.state);
});

test('a renju match that was under way still allows an early pass', async () => {
  expect((await play(beforePass, 'pass')).state.moves).toEqual(['h8', 'pass']);
  expect(faultIn(await ask(beforePass, '/record'))).toBeNull();
});

test('a rematch at an old table forbids an early pass, and so does its record', async () => {
  for (const seat of [0, 1]) {
    await ask(drawn, '/commands', seat, { type: 'offer', kind: 'rematch', match: 1 });
  }
  expect((await play(drawn, 'h8 i9 pass')).error.code).toBe('no-pass');
  await play(drawn, 'j8 pass');
  const record = await ask(drawn, '/record');
  expect(faultIn(record)).toBeNull();
  record.moves[2].move = 'pass';
  expect(faultIn(record)).toMatchObject({ code: 'no-pass', ply: 3 });
});

test.each([
  ['propose', propose, 'i9 black k8', [1, 0]],
  ['answer', answer, 'white k8', [0, 1]],
  ['extend', extend, 'c3 white k8', [1, 0]],
  ['decide', decide, 'black k8', [0, 1]],
])('Swap2 goes on from %s', async (phase, table, moves, seats) => {
  expect(table.view.state.phase).toBe(phase);
  expect((await play(table, moves)).state).toMatchObject({ phase: 'play', seats });
  expect(faultIn(await ask(table, '/record'))).toBeNull();
});
