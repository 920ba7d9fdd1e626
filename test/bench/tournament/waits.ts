import { setTimeout as sleep } from 'node:timers/promises';
import { apiAt } from '../../support/api.ts';
import { tournamentAt } from '../../support/tournament.ts';
import { now, timed } from '../support/figures.ts';
import { follow } from './follow.ts';

const MOVES = ['a1', 'c1', 'e1', 'g1', 'a3', 'c3', 'e3', 'g3'];
const MOVE_EVERY_MS = 1000;

const namesOf = (count) => Array.from({ length: count }, (_, number) => `Player ${number}`);

/** For each round, the time from the organiser's word until every entrant has read their table. */
export async function timeRounds(origin, count, rounds) {
  const api = apiAt(origin);
  const event = await tournamentAt(api, { rounds, manual: true }, namesOf(count));
  const pages = [];
  for (const token of event.tokens) {
    pages.push(follow(origin, event, ['tournament', 'you'], [token]));
    await pages.at(-1).until(({ you }) => you);
  }
  const durations = [];
  while (durations.length < rounds) {
    const arrive = async (page) => {
      const table = await page.until(({ you }) => you.role.table);
      await api.must('GET', `/tables/${table}`);
    };
    durations.push(
      await timed(() => Promise.all([event.command({ type: 'start' }), ...pages.map(arrive)])),
    );
    if (durations.length === rounds) break;
    await Promise.all((await event.running()).map((pairing) => event.resign(pairing, 1)));
    await Promise.all(pages.map((page) => page.until(({ you }) => !you.role.table)));
    await sleep(1000);
  }
  for (const page of pages) page.close();
  return durations;
}

/** With a move a second on every board, the time from sending each until the wall has it. */
export async function timeWall(origin, boards) {
  const api = apiAt(origin);
  const event = await tournamentAt(api, { rounds: 1 }, namesOf(2 * boards));
  await event.command({ type: 'start' });
  const wall = follow(origin, event, ['tournament', 'boards']);
  await wall.until((topics) => Object.keys(topics.boards ?? {}).length === boards);
  const durations = [];
  async function play(pairing) {
    const { table, entrants, board } = pairing;
    let view = await event.table(pairing);
    await sleep((MOVE_EVERY_MS * board) / boards);
    for (const [ply, move] of MOVES.entries()) {
      const [seat] = view.turn;
      const body = { move, ticket: view.seats[seat].ticket };
      const sentAt = now();
      const shown = wall.until((topics) => topics.boards[table].match.ply > ply).then(now);
      view = await api.must('POST', `/tables/${table}/moves`, event.tokens[entrants[seat]], body);
      durations.push((await shown) - sentAt);
      await sleep(Math.max(0, sentAt + MOVE_EVERY_MS - now()));
    }
  }
  await Promise.all((await event.running()).map(play));
  wall.close();
  return durations;
}
