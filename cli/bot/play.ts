import { setTimeout as delay } from 'node:timers/promises';
import type { Seated } from '../../client/open.ts';
import { gameOf } from '../../core/games/catalog.ts';
import { isRefused } from '../../core/refusal.ts';
import { Failure } from '../failure.ts';
import { commentate } from '../terminal/commentary.ts';
import { print } from '../words.ts';
import type { Program } from './programs.ts';

const RETRY_MS = 250;

/** After a refusal, such as for sending too fast. */
export function retryPause(): Promise<void> {
  return delay(RETRY_MS);
}

/** Prints a table's moves and checks its dice while `play` runs. Resolves to the exit code. */
export async function playAt(
  origin: string,
  table: Seated,
  play: () => Promise<void>,
): Promise<number> {
  const { connection } = table;
  const { dice, stop } = commentate(connection, origin, print);
  declineFavours(table);
  try {
    await play();
    await dice.caughtUp();
    return dice.warning ? 1 : 0;
  } catch (error) {
    // A broken engine loses. Otherwise its opponent could wait for ever.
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

export async function playMatch(table: Seated, program: Program): Promise<void> {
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
    if (isRefused(answer)) await retryPause();
  }
}
