import { expect, onTestFinished, test, vi } from 'vitest';
import { fetchDownload } from '../../client/downloads.ts';
import { tournamentAt } from '../support/tournament.ts';
import { ORIGIN, visitor } from './harness.ts';

async function rowsOf(guest, event, file) {
  const text = await (await guest.fetch(`/api${event.path}/${file}`)).text();
  return text.trimEnd().split('\n');
}

async function finished(event) {
  await expect.poll(async () => (await event.view()).status).toBe('finished');
}

test('the standings are a sheet in which no name is a formula', async () => {
  const guest = visitor();
  const names = ['=1+1', '+a', '-b', '@c', '＝d', 'e;=f', 'g,"h"', '小明-2'];
  const event = await tournamentAt(guest, {}, names);
  const response = await guest.fetch(`/api${event.path}/standings.csv`);
  expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
  expect([...(await response.bytes()).slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const cells = ["'=1+1", "'+a", "'-b", "'@c", "'＝d", "e;'=f", '"g,""h"""', '小明-2'];
  expect(await rowsOf(guest, event, 'standings.csv')).toEqual([
    'rank,entrant,name,points,buchholz,sonnebornBerger,corrected',
    ...cells.map((cell, entrant) => `1,${entrant},${cell},0,0,0,0`),
  ]);
});

test('the throws are listed with their throwers', async () => {
  const guest = visitor();
  const table = { game: 'three-dice', options: { rounds: 1 } };
  const event = await tournamentAt(guest, { table, rounds: 1 }, ['Ann', 'Bob']);
  await event.command({ type: 'start' });
  const [pairing] = await event.running();
  await event.play(pairing, ['roll', 'roll']);
  const { moves } = await guest.must('GET', `/tables/${pairing.table}/record`);
  expect(await rowsOf(guest, event, 'throws.csv')).toEqual([
    'round,table,match,move,entrant,name,sum,die1,die2,die3',
    ...moves.map(({ seat, dice: [a, b, c] }, ply) => {
      const entrant = pairing.entrants[seat];
      const name = ['Ann', 'Bob'][entrant];
      return `1,${pairing.table},1,${ply + 1},${entrant},${name},${a + b + c},${a},${b},${c}`;
    }),
  ]);
});

test('the games file has every match of a tie', async () => {
  const guest = visitor();
  const table = { game: 'gomoku', firstTo: 2 };
  const event = await tournamentAt(guest, { format: 'knockout', table }, ['Ann', 'Bob']);
  await event.command({ type: 'start' });
  const [pairing] = await event.running();
  for (const match of [1, 2]) {
    await expect.poll(async () => (await event.table(pairing, 0)).match.number).toBe(match);
    await event.table(pairing, 1);
    await event.resign(pairing, 1, match);
  }
  await finished(event);
  const games = (await rowsOf(guest, event, 'games.jsonl')).map((line) => JSON.parse(line));
  const tournament = { id: event.id, name: 'Club night', round: 1, entrants: pairing.entrants };
  expect(games).toMatchObject([1, 2].map((match) => ({ id: pairing.table, match, tournament })));
});

test('a long file comes in parts, which the client puts together', async () => {
  const guest = visitor();
  const names = Array.from({ length: 205 }, (_, index) => `Pupil ${index}`);
  const event = await tournamentAt(guest, { table: { game: 'pig' } }, names);
  await event.command({ type: 'start' });
  await expect.poll(async () => (await event.view()).round).toBe(1);
  const first = await guest.fetch(`/api${event.path}/games.jsonl`);
  expect(first.headers.get('link')).toBe('<?after=100>; rel="next"');

  vi.stubGlobal('fetch', guest.fetch);
  onTestFinished(() => vi.unstubAllGlobals());
  const linesOf = async (file) =>
    (await (await fetchDownload(ORIGIN, event.id, file)).text()).trimEnd().split('\n');
  const tables = (await event.view()).pairings.flatMap(({ table }) => table ?? []);
  expect((await linesOf('games.jsonl')).map((line) => JSON.parse(line).id)).toEqual(tables);
  expect(await linesOf('throws.csv')).toHaveLength(1);
  expect(await fetchDownload(ORIGIN, 'none', 'games.jsonl')).toMatchObject({
    error: { code: 'no-tournament' },
  });
});

test('a link is previewed with its name as text, and nothing that lets anybody in', async () => {
  const guest = visitor();
  const event = await tournamentAt(guest, { name: '"><b>Cup', format: 'round-robin' });
  const html = await (await guest.fetch(event.url)).text();
  expect(html).toContain('"og:title" content="&quot;&gt;&lt;b&gt;Cup"');
  expect(html).toContain('Gomoku tournament (Round robin). It has not started yet.');
  for (const secret of [event.invite, event.code]) expect(html).not.toContain(secret);
  await event.command({ type: 'delete' });
  expect((await guest.fetch(event.url)).status).toBe(404);
});
