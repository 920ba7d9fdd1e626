import { afterEach, expect, test, vi } from 'vitest';
import { diceChecker } from '../../client/dice-checker.ts';
import { facesOf } from '../../core/dice/faces.ts';
import { sitting } from '../core/table/sitting.ts';

afterEach(() => vi.unstubAllGlobals());

const SPECTATOR = { role: { seats: [], host: null } };
const PLAYER = { role: { seats: [0], host: null } };

/** A real table of three dice, and a checker that fetches the record as `serve` gives it. */
function checking(options = {}) {
  const table = sitting({ game: 'three-dice', seats: 2 });
  const reports = [];
  const server = { serve: (record) => record };
  vi.stubGlobal('fetch', async () => {
    const answer = server.serve(structuredClone(table.service.room.record()));
    return { json: async () => answer };
  });
  const checker = diceChecker({
    origin: 'http://table',
    tableId: table.view.id,
    onChecked: (throws) => reports.push(['checked', throws]),
    onUnchecked: (throws) => reports.push(['unchecked', throws]),
    onFault: (fault, source) => reports.push([fault, source]),
    ...options,
  });
  return {
    table,
    reports,
    server,
    checker,
    pledge: (nonce) => ({ nonce, seat: 0, dice: table.view.dice, zeroAt: null }),
    /** Shows the checker seat 0's roll, as `change` has left it. */
    async roll({ nonce = 'mine', pledge = null, change = (event) => event } = {}) {
      const client = table.client();
      await table.world.run(1000);
      client.subscribe((_standing, news) => {
        if (news?.event?.dice)
          checker.onChange(PLAYER, { ...news, event: change(news.event), pledge });
      });
      table.move(0, 'roll', { nonce });
      await table.world.run(1000);
    },
    /** Shows the checker a fresh view, as after a break. */
    reconnect(before, { after = table.view, pledge = null, as = PLAYER } = {}) {
      checker.onChange(as, { type: 'view', before, after, pledge });
      return checker.caughtUp();
    },
  };
}

test('an honest throw is counted', async () => {
  const { roll, pledge, reports } = checking();
  await roll({ pledge: pledge('mine') });
  expect(reports).toEqual([['checked', 1]]);
});

test('changed faces are a fault of that move', async () => {
  const { roll, reports } = checking();
  await roll({ change: (event) => ({ ...event, dice: event.dice.map((face) => (face % 6) + 1) }) });
  expect(reports).toEqual([['wrong-faces', 1]]);
});

test.each([
  ['nobody of ours', undefined, ['nonce-ignored', 1]],
  ['our other tab', (_pledge, nonce) => nonce === 'other', ['checked', 1]],
])('a roll thrown with a nonce from %s', async (_, isOwnNonce, report) => {
  const { roll, pledge, reports } = checking({ isOwnNonce });
  await roll({ nonce: 'other', pledge: pledge('mine') });
  expect(reports).toEqual([report]);
});

test('missed throws are checked from the record', async () => {
  const { table, reconnect, reports } = checking();
  const before = table.view;
  table.play('roll', 'roll', 'roll');
  await reconnect(before);
  expect(reports).toEqual([['checked', 3]]);
});

test('a missed throw with a swapped link is a fault, even with faces to match', async () => {
  const { table, reconnect, reports, server } = checking();
  const before = table.view;
  table.play('roll');
  server.serve = (record) => {
    const [move] = record.moves;
    move.proof.link = 'ab'.repeat(32);
    move.dice = facesOf({ tableId: record.id, number: 1, ...move.proof }, 3);
    return record;
  };
  await reconnect(before);
  expect(reports).toEqual([['wrong-link', 'missed']]);
});

test.each([
  ['nobody of ours', undefined, ['nonce-ignored', 'missed']],
  ['our other tab', (_pledge, nonce) => nonce === 'other', ['checked', 1]],
])('after a reload, a roll that was thrown with a nonce from %s', async (_, isOwnNonce, report) => {
  const { table, reconnect, pledge, reports } = checking({ isOwnNonce });
  const stored = pledge('mine');
  table.move(0, 'roll', { nonce: 'other' });
  await reconnect(table.view, { pledge: stored });
  expect(reports).toEqual([report]);
});

test('a view must agree with the one before it, and not only with the pledge', async () => {
  const { table, reconnect, pledge, reports } = checking();
  const before = { ...table.view, dice: { ...table.view.dice, waiting: ['shown-since'] } };
  await reconnect(before, { pledge: pledge('mine') });
  expect(reports).toEqual([['rewritten', 'view']]);
});

test.each([
  ['a spectator, whose relay may be behind', SPECTATOR, false, []],
  ['a player', PLAYER, false, [['rewritten', 'view']]],
  ['a former player with a nonce outstanding', SPECTATOR, true, [['rewritten', 'view']]],
])('an older view with fewer throws is shown to %s', async (_, as, isPledged, expected) => {
  const { table, reconnect, pledge, reports } = checking();
  const older = table.view;
  table.play('roll');
  await reconnect(table.view, { after: older, as, pledge: isPledged ? pledge('mine') : null });
  expect(reports).toEqual(expected);
});

test.each([
  ['another commitment', (dice) => ({ ...dice, commitment: 'ab'.repeat(32) })],
  ['no dice at all', () => null],
])('a view with %s is a fault for a spectator too', async (_, change) => {
  const { table, reconnect, reports } = checking();
  const after = { ...table.view, dice: change(table.view.dice) };
  await reconnect(table.view, { after, as: SPECTATOR });
  expect(reports).toEqual([['rewritten', 'view']]);
});

test('throws of an earlier match are reported as unchecked', async () => {
  const { table, reconnect, reports } = checking();
  const before = table.view;
  table.play('roll', 'roll');
  table.send(0, { type: 'resign' });
  table.send(0, { type: 'offer', kind: 'rematch' });
  table.answer(1, 'accept');
  table.play('roll');
  await reconnect(before);
  expect(reports).toEqual([
    ['unchecked', 2],
    ['checked', 1],
  ]);
});

test.each([
  ['is fetched again until it comes', 'too-fast', false, [['checked', 1]]],
  ['is given up once the table is gone', 'no-table', false, []],
  ['is given up once the checker is stopped', 'too-fast', true, []],
])('a refused record %s', async (_, code, stops, later) => {
  const { table, reconnect, reports, server, checker } = checking();
  const before = table.view;
  table.play('roll');
  server.serve = () => ({ error: { code, message: code } });
  await reconnect(before);
  await table.world.run(12_000);
  if (stops) checker.stop();
  server.serve = (record) => record;
  await table.world.run(12_000);
  expect(reports).toEqual([['unchecked', 1], ...later]);
});
