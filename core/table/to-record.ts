import type { MatchRecord, RecordedMove, SeatChange, Takeback } from '../records/record.ts';
import type { MatchLog } from './draft.ts';
import type { MatchSummary } from './summary.ts';
import { matchOf } from './view.ts';

/** Writes up a match. It copies what was decided and asks the rules nothing. */
export function toRecord(summary: MatchSummary, { opening, events }: MatchLog): MatchRecord {
  const { number, seq, startedAt, options, result } = summary;
  const players = matchOf(opening).players.map(({ seat, person, name, bot }) => ({
    seat,
    person,
    name,
    bot,
  }));
  const people = new Map(players.map(({ seat, person }) => [seat, person]));
  const moves: RecordedMove[] = [];
  const changes: SeatChange[] = [];
  const takebacks: Takeback[] = [];
  let revision: number | undefined;

  for (const event of events) {
    if (event.seq < seq) continue;
    if (event.type === 'ended') break;
    const ply = moves.length;
    if (event.type === 'started') {
      revision = event.revision;
    } else if (event.type === 'moved') {
      const { seat, move, dice, proof, timedOut, away, at } = event;
      const person = people.get(seat) ?? '';
      moves.push({ seat, person, move, dice, proof, timedOut, away, elapsedMs: at - startedAt });
    } else if (event.type === 'tookBack') {
      takebacks.push({ from: ply, to: event.ply });
      moves.length = event.ply;
    } else if (event.type === 'retired') {
      people.delete(event.seat);
      changes.push({ type: 'leave', ply, seat: event.seat, exit: event.exit });
    } else if (event.type === 'sat') {
      const { seat, person, name, bot, score, nonce } = event;
      const takesOver = people.has(seat) || undefined;
      people.set(seat, person);
      changes.push({ type: 'join', ply, seat, person, name, bot, score, nonce, takesOver });
    }
  }

  const { id, game, dice } = opening;
  return {
    id,
    game,
    options,
    revision,
    match: number,
    startedAt,
    players,
    dice,
    moves,
    changes,
    takebacks,
    result,
  };
}
