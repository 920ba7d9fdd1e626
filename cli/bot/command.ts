import { fetchView } from '../../client/http.ts';
import { readLink, readTournamentLink } from '../../client/link.ts';
import type { Seated } from '../../client/open.ts';
import { until } from '../../client/turns.ts';
import { gameOf } from '../../core/games/catalog.ts';
import { isRefused } from '../../core/refusal.ts';
import type { View } from '../../core/table/view.ts';
import { failIfClosedByServer, takeSeat } from '../connect.ts';
import { Failure, orFail, orFailAt } from '../failure.ts';
import { print } from '../words.ts';
import { playAt, playMatch, retryPause } from './play.ts';
import { type Choice, type Program, programFor, running } from './programs.ts';
import { enterBot } from './tournament.ts';

export interface BotFlags extends Omit<Choice, 'command'> {
  readonly name?: string;
  readonly matches: number;
}

/** Seats a program and plays its matches, or enters it in a tournament. Resolves to the exit code. */
export async function bot(link: string, command: string[], flags: BotFlags): Promise<number> {
  const choice = { ...flags, command };
  const tournament = readTournamentLink(link);
  if (tournament) return enterBot(tournament, choice, flags.name);
  const { origin, id } = orFail(readLink(link));
  const { view } = orFailAt(origin, await fetchView(origin, id));
  return running(programFor({ ...view, seats: view.seats.length }, choice), async (program) => {
    const name = flags.name ?? program.name;
    const table = await takeSeat(link, JSON.stringify(command), name);
    print(`${name} has seat ${table.seat}. Watch at ${origin}/t/${id}`);
    return playAt(origin, table, () => playMatches(table, program, flags.matches));
  });
}

async function playMatches(table: Seated, program: Program, count: number): Promise<void> {
  const { connection } = table;
  for (let played = 0; played < count; played++) {
    await reachMatch(table);
    await playMatch(table, program);
    failIfClosedByServer(connection);
    if (!connection.standing().role.seats.includes(table.seat)) {
      throw new Failure('The bot has lost its seat.');
    }
  }
}

/** After a match, offers a rematch or accepts one, and waits for it to begin. */
async function reachMatch({ connection, seat }: Seated): Promise<void> {
  let hasAsked = false;
  for (;;) {
    const { view, role, closeReason } = await until(connection, ({ live, view, role }) => {
      if (!role.seats.includes(seat)) return true;
      if (view.status !== 'finished') return !view.seats[seat]?.out;
      const isQuorate = view.seats.filter(Boolean).length >= minSeats(view);
      return live && isQuorate && (view.offer ? view.offer.awaiting.includes(seat) : !hasAsked);
    });
    if (closeReason || view.status !== 'finished' || !role.seats.includes(seat)) return;
    const match = view.match?.number ?? 0;
    hasAsked = !isRefused(await connection.send({ type: 'offer', kind: 'rematch', match }));
    if (!hasAsked) await retryPause();
  }
}

function minSeats({ game, options }: View): number {
  return gameOf(game).rules.seating(options).min;
}
