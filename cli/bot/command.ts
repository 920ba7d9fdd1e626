import { setTimeout as delay } from 'node:timers/promises';
import { fetchView } from '../../client/http.ts';
import { readLink } from '../../client/link.ts';
import type { Seated } from '../../client/open.ts';
import { until } from '../../client/turns.ts';
import { gameOf } from '../../core/games/catalog.ts';
import { isRefused } from '../../core/refusal.ts';
import type { View } from '../../core/table/view.ts';
import { failIfClosedByServer, takeSeat } from '../connect.ts';
import { EngineError } from '../engine/driver.ts';
import { Failure, orFail, orFailAt } from '../failure.ts';
import { commentate } from '../terminal/commentary.ts';
import { print } from '../words.ts';
import { type Choice, type Program, programFor } from './programs.ts';

/** The pause after a refusal, such as for sending too fast. */
const RETRY_MS = 250;

export interface BotFlags extends Omit<Choice, 'command'> {
  readonly name?: string;
  readonly matches: number;
}

/** Seats a program and plays its matches. Resolves to the exit code. */
export async function bot(link: string, command: string[], flags: BotFlags): Promise<number> {
  const { origin, id } = orFail(readLink(link));
  const { view } = orFailAt(origin, await fetchView(origin, id));
  const program = programFor(view, { ...flags, command });
  try {
    await program.start();
    const name = flags.name ?? program.name;
    const table = await takeSeat(link, JSON.stringify(command), name);
    print(`${name} has seat ${table.seat}. Watch at ${origin}/t/${id}`);
    return await playMatches(origin, table, program, flags.matches);
  } catch (error) {
    throw error instanceof EngineError ? new Failure(error.message) : error;
  } finally {
    await program.close();
  }
}

async function playMatches(
  origin: string,
  table: Seated,
  program: Program,
  count: number,
): Promise<number> {
  const { connection } = table;
  const { dice, stop } = commentate(connection, origin, print);
  declineFavours(table);
  try {
    for (let played = 0; played < count; played++) {
      await reachMatch(table);
      await playMatch(table, program);
      failIfClosedByServer(connection);
      if (!connection.standing().role.seats.includes(table.seat)) {
        throw new Failure('The bot has lost its seat.');
      }
    }
    await dice.caughtUp();
    return dice.warning ? 1 : 0;
  } catch (error) {
    // As in a tournament, a broken engine loses. Otherwise its opponent could wait for ever.
    const match = connection.standing().view.match?.number ?? 0;
    await connection.send({ type: 'resign', match });
    throw error;
  } finally {
    stop();
    connection.close();
  }
}

/** A draw or a takeback that is never answered would leave whoever asked in doubt. */
function declineFavours({ connection, seat }: Seated): void {
  let answered: number | undefined;
  connection.subscribe(({ view: { offer }, live }) => {
    if (!live) answered = undefined;
    if (!live || !offer?.awaiting.includes(seat) || offer.kind === 'rematch') return;
    if (offer.id !== answered) void connection.send({ type: 'decline', offer: offer.id });
    answered = offer.id;
  });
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
    if (!hasAsked) await delay(RETRY_MS);
  }
}

function minSeats({ game, options }: View): number {
  return gameOf(game).rules.seating(options).min;
}

async function playMatch(table: Seated, program: Program): Promise<void> {
  const { connection, seat } = table;
  for await (const { view } of table.turns()) {
    const move = await program.choose(view, seat, connection.serverNow());
    const verdict = gameOf(view.game).rules.play(view.state, seat, move, 0);
    if (isRefused(verdict)) {
      throw new Failure(
        `${program.name} played ${move}, which is illegal: ${verdict.error.message}`,
      );
    }
    // A move that was chosen for a position that has gone is dropped, and the turn comes again.
    if (connection.standing().view.seats[seat]?.ticket !== view.seats[seat]?.ticket) continue;
    const answer = await table.move(move);
    if (isRefused(answer)) await delay(RETRY_MS);
  }
}
