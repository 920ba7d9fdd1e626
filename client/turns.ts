import type { Seat } from '../core/game.ts';
import { gameOf } from '../core/games/catalog.ts';
import type { View } from '../core/table/view.ts';
import type { Connection, Standing } from './types.ts';

export interface Turn {
  readonly view: View;
  /** The seat's legal moves. Where a move takes an amount, the smallest stands for all. */
  readonly moves: readonly string[];
}

/** Resolves once a test holds, the connection has ended, or the signal aborts. */
export function until(
  connection: Connection,
  test: (standing: Standing) => boolean,
  signal?: AbortSignal,
): Promise<Standing> {
  return new Promise((resolve) => {
    const unsubscribe = connection.subscribe(check);
    signal?.addEventListener('abort', check);
    function check(): void {
      const standing = connection.standing();
      if (!standing.closed && !signal?.aborted && !test(standing)) return;
      unsubscribe();
      signal?.removeEventListener('abort', check);
      resolve(standing);
    }
    check();
  });
}

/** Whether the seat has no more moves to make in this match, or is no longer the connection's. */
export function isDone({ view, role, closed }: Standing, seat: Seat): boolean {
  const isOut = !role.seats.includes(seat) || view.seats[seat]?.out === true;
  return isOut || view.status === 'finished' || closed;
}

export async function* turnsOf(connection: Connection, seat: Seat): AsyncGenerator<Turn> {
  const { rules } = gameOf(connection.standing().view.game);
  let last: Standing | undefined;
  // Waiting for a change keeps a caller whose move was refused from spinning.
  const isDue = (now: Standing): boolean =>
    now !== last &&
    now.live &&
    now.view.match?.opensAt !== null &&
    !now.pending &&
    now.view.turn.includes(seat);
  for (;;) {
    await until(connection, (now) => isDone(now, seat) || isDue(now));
    const countdownMs = (connection.standing().view.match?.opensAt ?? 0) - connection.serverNow();
    if (countdownMs > 0) await new Promise((resolve) => setTimeout(resolve, countdownMs + 1));
    last = connection.standing();
    if (isDone(last, seat)) return;
    const { view } = last;
    if (view.turn.includes(seat)) yield { view, moves: rules.moves(view.state, seat) };
  }
}
