import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { games } from '../../core/games/catalog.ts';
import { verifyRecord } from '../../core/records/verify.ts';
import { timeLeftMs } from '../../core/table/clock.ts';
import { apiAt } from '../support/api.ts';
import { startServer } from '../support/server.ts';

// Data folders as earlier versions wrote them. If one fails, write a migration: never remake it.
const FIXTURES = join(import.meta.dirname, '../fixtures/storage');

describe.each(readdirSync(FIXTURES))('the data folder %s', (name) => {
  const tables = JSON.parse(readFileSync(join(FIXTURES, name, 'tables.json'), 'utf8'));
  const stoppedAt = Number(readFileSync(join(FIXTURES, name, 'data/heartbeat'), 'utf8'));
  let call = null;

  beforeAll(async () => {
    const data = mkdtempSync(join(tmpdir(), 'tableside-'));
    cpSync(join(FIXTURES, name, 'data'), data, { recursive: true });
    const server = await startServer({ data });
    ({ call } = apiAt(server.origin));
    return async () => {
      await server.stop();
      rmSync(data, { recursive: true });
    };
  });

  test.each(tables)(
    'opens $view.game, $view.status, whole',
    async ({ view, record, host, tokens, invite }) => {
      const ask = async (route, token, body) =>
        (await call(body ? 'POST' : 'GET', `/tables/${view.id}${route}`, token, body)).body;
      // The time since the folder was made is an outage, which adds an event and moves clocks on.
      const { seq: _seq, at: _at, seats, ...lasting } = view;
      const players = seats.map(({ clock, ...player }) => ({
        ...player,
        clock: clock && { remainingMs: timeLeftMs(clock, stoppedAt) },
      }));
      expect(await ask('')).toMatchObject({ ...lasting, seats: players });
      expect(await ask('/record')).toMatchObject(record);
      expect(await ask('/chat', tokens[1])).toMatchObject({ chat: [{ text: 'Good game' }] });
      expect(await ask('/commands', host, { type: 'invitation' })).toEqual({ invite });

      if (view.status === 'playing') {
        const [seat] = view.turn;
        const moves = games[view.game].rules.moves((await ask('')).state, seat);
        const move = moves.includes('roll') ? 'roll' : moves[0];
        const after = await ask('/moves', tokens[seat], { move, ticket: seats[seat].ticket });
        expect(after.match.ply).toBe(view.match.ply + 1);
      }
      expect(verifyRecord(games[view.game], await ask('/record')).fault).toBeNull();

      if (view.status === 'finished') {
        const rematch = { type: 'offer', kind: 'rematch', match: view.match.number };
        for (const token of tokens) await ask('/commands', token, rematch);
        expect((await ask('/record')).players).toMatchObject(record.players.toReversed());
        expect(await ask('/record?match=1')).toMatchObject(record);
      }
    },
  );
});
