import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { Failure } from '../../cli/failure.ts';
import { check } from '../../cli/verify/command.ts';
import { useCommand } from '../support/command.ts';

const kit = useCommand();
const records = {};

beforeAll(async () => {
  const gomoku = await kit.table({ game: 'gomoku' }, ['Ann', 'Bob']);
  await gomoku.play(...'h8 a1 i8 a2 j8 a3 k8 a4 l8'.split(' '));
  const dice = await kit.table({ game: 'three-dice', options: { rounds: 2 } }, ['Ann', '小明']);
  await dice.play('roll', 'roll', 'roll', 'roll');
  const pig = await kit.table({ game: 'pig' });
  await pig.bot('hold-at-20');
  await pig.sit('Bob');
  await vi.waitUntil(async () => (await pig.view()).match.ply > 0, 15_000);
  const craps = await kit.table({ game: 'craps', options: { mode: 'casino' } }, ['Ann']);
  await craps.command(craps.host, { type: 'start' });
  await craps.play('bet pass 10', 'roll');
  await craps.sit('Bob');
  await craps.command(craps.tokens[0], { type: 'leave', match: 1 });
  const frogs = await kit.table({ game: 'frogs', seats: 1 }, ['Ann']);
  await frogs.play('3', '5', 'undo');
  for (const [name, table] of Object.entries({ gomoku, dice, pig, craps, frogs })) {
    records[name] = await table.record();
  }
});

function saved(name, content) {
  const path = join(kit.folder, name);
  writeFileSync(path, content);
  return path;
}

test('a true record of every game passes', () => {
  for (const record of Object.values(records)) expect(check(record)[0]).toContain('Verified');
  expect(check(records.gomoku).slice(1)).toEqual(['9 moves, all legal.', 'Ann won (five).']);
  expect(check(records.pig).join(' ')).toMatch(/no fresh nonce.*bot move.*has not ended/);
});

test('a link and a file give the same answer, however the file was saved', async () => {
  const byLink = await kit.run(['verify', `${kit.server.origin}/t/${records.dice.id}`]);
  expect(byLink).toMatchObject({ code: 0, out: expect.stringContaining('4 throws') });
  const text = `\uFEFF${JSON.stringify(records.dice, null, 2).replaceAll('\n', '\r\n')}\r\n`;
  const others = await Promise.all([
    kit.run(['verify', saved('with bom.json', text)]),
    kit.run(['verify', saved('wide.txt', Buffer.from(text, 'utf16le'))]),
    kit.run(['verify', '-'], JSON.stringify(records.dice)),
  ]);
  for (const other of others) expect(other).toMatchObject({ code: 0, out: byLink.out });
});

test('a file of many records has each checked, and its faults named by their lines', async () => {
  const lines = Object.values(records).map((record) => JSON.stringify(record));
  const sound = await kit.run(['verify', saved('games.jsonl', `${lines.join('\r\n')}\r\n\r\n`)]);
  expect(sound).toMatchObject({ code: 0, out: expect.stringMatching(/All 5 games verified.\n$/) });

  const forged = JSON.stringify({ ...records.gomoku, moves: records.gomoku.moves.slice(0, -1) });
  const broken = await kit.run(
    ['verify', '-'],
    [...lines, forged, lines[0].slice(0, 99)].join('\n'),
  );
  expect(broken).toMatchObject({ code: 1, err: '2 of 7 games did not verify.\n' });
  expect(broken.out).toMatch(/Line 6: The result does not follow.*\nLine 7: That is not JSON/);
});

test('inspect reads the Gomoku among them, whatever the players are called', async () => {
  const players = records.gomoku.players.map((player) => ({ ...player, name: '(;B[aa])' }));
  const games = [{ ...records.gomoku, players }, records.pig, { ...records.gomoku, players: [] }];
  const file = saved('mixed.jsonl', games.map((game) => JSON.stringify(game)).join('\n'));
  const { out } = await kit.run(['inspect', '--json', file]);
  expect(
    out
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { black: '(;B[aa])', winner: 'black', moves: records.gomoku.moves.map(({ move }) => move) },
    { error: expect.stringContaining('Line 2: This is a match of another game') },
    { error: expect.stringContaining('Line 3: This JSON record of a table is damaged') },
  ]);
  const single = saved('match.json', JSON.stringify(records.gomoku, null, 2));
  expect((await kit.run(['inspect', single])).out).toContain('Black wins.');
});

describe('a tampered record is refused by its first fault', () => {
  const ZEROS = '0'.repeat(64);
  const otherFace = (move) => move.dice.with(0, (move.dice[0] % 6) + 1);
  test.each([
    ['dice', 'moves.2.dice', (r) => otherFace(r.moves[2]), /^Move 3 \(Ann: roll\).*faces/],
    ['dice', 'moves.1.dice', [1, 2, 7], /^Move 2 .*A die shows 1 to 6/],
    ['dice', 'moves.1.dice', [1, 2], /^Move 2 .*throws 3 dice/],
    ['dice', 'moves.1.proof.link', ZEROS, /^Move 2 .*committed/],
    ['dice', 'moves.1.proof.nonces', ['other'], /^Move 2 .*nonces/],
    ['dice', 'moves.3.proof', undefined, /^Move 4 .*without a proof/],
    ['dice', 'moves', (r) => r.moves.slice(2), /^Move 1 .*committed/],
    ['dice', 'dice.commitment', ZEROS, /^Move 1 .*committed/],
    ['dice', 'dice', null, /commitment to the dice is missing/],
    ['gomoku', 'moves.3.move', 'h8', /^Move 4 \(Bob: h8\) is wrong/],
    ['gomoku', 'moves.3.seat', 0, /^Move 4 \(Ann: a2\) is wrong/],
    ['gomoku', 'moves.3.seat', undefined, /^Move 4 .*"seat" is missing/],
    ['gomoku', 'moves', (r) => r.moves.slice(0, -1), /result/],
    ['gomoku', 'result.winners', [1], /result/],
    ['gomoku', 'options.size', 1e9, /options.*size/],
    ['gomoku', 'players.1.seat', 0, /share a seat/],
    ['gomoku', 'players', [], /cannot start/],
    ['gomoku', 'game', 'constructor', /no game called "constructor"/],
    ['gomoku', 'changes', [{ type: 'join', ply: 1, seat: 2, name: 'Cy' }], /could not be taken/],
    ['pig', 'moves.0', { seat: 0, move: 'hold', elapsedMs: 1 }, /^Move 1 .*plays "roll"/],
    ['pig', 'players.0.bot', 'toString', /no bot called "toString"/],
    ['craps', 'moves.0.move', 'bet pass 99999', /^Move 1 /],
    ['craps', 'changes.1.ply', 0, /Seat change 2 is out of order/],
    ['craps', 'changes.1.seat', 5, /nobody sat there/],
    ['frogs', 'moves.0.move', '1', /^Move 1 /],
  ])('%s: %s (%#)', (name, path, value, message) => {
    const record = records[name];
    const forged = withValue(record, path, typeof value === 'function' ? value(record) : value);
    expect(() => check(forged)).toThrow(message);
  });
});

function withValue(record, path, value) {
  const copy = structuredClone(record);
  const keys = path.split('.');
  const last = keys.pop();
  keys.reduce((part, key) => part[key], copy)[last] = value;
  return copy;
}

function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => [
    key,
    ...pathsIn(part).map((path) => `${key}.${path}`),
  ]);
}

test('no change to a record gets past the checks as a crash', async () => {
  const places = Object.values(records).flatMap((one) => pathsIn(one).map((path) => [one, path]));
  const values = fc.oneof(fc.nat(9), fc.jsonValue({ maxDepth: 1 }), fc.constant(undefined));
  const property = fc.property(fc.constantFrom(...places), values, ([record, path], value) => {
    try {
      check(withValue(record, path, value));
    } catch (error) {
      expect(error).toBeInstanceOf(Failure);
    }
  });
  await fc.assert(property, { numRuns: 2000, seed: 1 });
});

test('a link to an earlier match verifies that match', async () => {
  const table = await kit.table({ game: 'gomoku' }, ['Ann', 'Bob']);
  await table.command(table.tokens[0], { type: 'resign', match: 1 });
  for (const token of table.tokens)
    await table.command(token, { type: 'offer', kind: 'rematch', match: 1 });
  const { code, out } = await kit.run(['verify', `${table.url}?match=1&move=0`]);
  expect({ code, out }).toEqual({ code: 0, out: expect.stringMatching(/match 1 .*Bob won/s) });
});

test('bad input exits with 1 and one harmless line', async () => {
  const forged = withValue(
    withValue(records.gomoku, 'moves.0.move', 'a1'),
    'players.0.name',
    '\x1b[2J\nx',
  );
  const cases = [
    [saved('forged.json', JSON.stringify(forged)), 'Move 1'],
    [saved('cut.json', JSON.stringify(records.dice).slice(0, 300)), 'not JSON'],
    [join(kit.folder, 'missing.json'), 'cannot be read'],
    [`${kit.server.origin}/t/nosuchtable`, 'no such table'],
    [(await kit.table({ game: 'pig' })).url, 'no such match'],
  ];
  for (const [source, reason] of cases) {
    const { code, err } = await kit.run(['verify', source]);
    expect({ code, err }).toEqual({ code: 1, err: expect.stringContaining(reason) });
    expect(err).toMatch(/^\P{Cc}+\n$/u);
  }
});
