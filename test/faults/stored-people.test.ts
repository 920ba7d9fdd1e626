import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { check } from '../../cli/verify/command.ts';
import { apiAt } from '../support/api.ts';
import { startServer } from '../support/server.ts';

// Tables that version 0.1 stored, at which people came and went, with the records that it gave.
const FIXTURE = join(import.meta.dirname, '../fixtures/people');
const tables = JSON.parse(readFileSync(join(FIXTURE, 'tables.json'), 'utf8'));
const [ANN, BOB, CYD] = [...'abc'].map((letter) => letter.repeat(32));
let ask = null;

beforeAll(async () => {
  const data = mkdtempSync(join(tmpdir(), 'tableside-'));
  cpSync(join(FIXTURE, 'data'), data, { recursive: true });
  const server = await startServer({ data });
  const { call } = apiAt(server.origin);
  ask = async ({ id }, route = '', token = undefined, body = undefined) =>
    (await call(body ? 'POST' : 'GET', `/tables/${id}${route}`, token, body)).body;
  return async () => {
    await server.stop();
    rmSync(data, { recursive: true });
  };
});

test.each(Object.entries(tables))(
  '%s: every match is there, and verifies then and now',
  async (_, table) => {
    for (const record of table.records) {
      const served = await ask(table, `/record?match=${record.match}`);
      expect(served).toMatchObject(record);
      expect(check(record)).toEqual(check(served));
    }
  },
);

test('earlier matches have the people who played them, and their wins follow them', async () => {
  const table = tables.rematches;
  const { matches } = await ask(table, '/matches');
  const names = matches.map(({ players }) => players.map(({ name }) => name).join());
  expect(names).toEqual(['Ann,Bob', 'Cyd,Ann', 'Ann,Cyd']);
  await ask(table, '/commands', CYD, { type: 'leave', match: 3 });
  await ask(table, '/seats', CYD, { name: 'Cyd', invite: table.invite });
  expect((await ask(table)).seats.map(({ wins }) => wins)).toEqual([2, 1]);
});

test('a newcomer does not read what was said before they sat down', async () => {
  const heard = async (token) => (await ask(tables.rematches, '/chat', token)).chat;
  const [ann, cyd] = (await ask(tables.rematches)).seats;
  expect(await heard(CYD)).toMatchObject([{ text: 'Hello, Cyd', person: ann.person }]);
  const [first, second] = await heard(ANN);
  expect([first.text, second.text]).toEqual(['Between us', 'Hello, Cyd']);
  expect([ann.person, cyd.person]).not.toContain(first.person);
});

test('someone who had left the casino gets their chips back, and is ranked once', async () => {
  const table = tables.casino;
  expect(await ask(table, '/seats', BOB, { name: 'Bob', invite: table.invite })).toEqual({
    seat: 2,
  });
  await ask(table, '/commands', table.host, { type: 'end', match: 1 });
  const { seats, result } = await ask(table);
  expect([seats[2].score, result.ranks]).toEqual([1100, [[2], [0, 1]]]);
});

test('a stored result keeps its winners, and is told truly', async () => {
  const told = async (table) => check(await ask(table, '/record')).at(-1);
  expect((await ask(tables.endedCasino)).result).toMatchObject({ winners: [0, 1], legacy: true });
  expect(await told(tables.endedCasino)).toBe('Bob won (host ended).');
  expect(await told(tables.alone)).toBe('Ann played alone (stopped).');
});
