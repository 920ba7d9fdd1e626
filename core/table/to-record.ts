import type { Seat } from '../game.ts';
import type { MatchRecord, RecordedMove, RecordedPlayer, SeatChange } from '../records/record.ts';
import type { MatchLog } from './draft.ts';
import { matchOf } from './evolve.ts';
import type { View } from './view.ts';

/** Writes up the table's latest match. It copies what was decided and asks the rules nothing. */
export function toRecord(view: View, { opening, events }: MatchLog): MatchRecord {
  const { number, seq, startedAt } = matchOf(view);
  const moves: RecordedMove[] = [];
  const changes: SeatChange[] = [];
  let order: readonly Seat[] = [];
  let revision: number | undefined;
  const inMatch = new Set<Seat>();

  for (const event of events) {
    if (event.seq < seq) continue;
    if (event.type === 'ended') break;
    const ply = moves.length;
    if (event.type === 'started') {
      ({ order, revision } = event);
      for (const seat of order) inMatch.add(seat);
    } else if (event.type === 'moved') {
      const { seat, move, dice, proof, timedOut, at } = event;
      moves.push({ seat, move, dice, proof, timedOut, elapsedMs: at - startedAt });
    } else if (event.type === 'tookBack') {
      moves.length = event.ply;
    } else if (event.type === 'retired') {
      inMatch.delete(event.seat);
      changes.push({ type: 'leave', ply, seat: event.seat });
    } else if (event.type === 'sat') {
      const { seat, name, bot, score, nonce } = event;
      const takesOver = inMatch.has(seat) || undefined;
      inMatch.add(seat);
      changes.push({ type: 'join', ply, seat, name, bot, score, nonce, takesOver });
    }
  }

  const players = order.map((seat): RecordedPlayer => {
    const { name = '', bot } = opening.seats[seat] ?? {};
    return { seat, name, bot };
  });
  const { id, game, options, result } = view;
  return {
    id,
    game,
    options,
    revision,
    match: number,
    startedAt,
    players,
    dice: opening.dice,
    moves,
    changes,
    result,
  };
}
