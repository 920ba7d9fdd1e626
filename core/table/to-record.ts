import type { Restore } from '../dice/types.ts';
import type { MatchRecord, RecordedMove, SeatChange, Takeback } from '../records/record.ts';
import type { MatchLog } from './draft.ts';
import { startShiftMs } from './reducers/paused.ts';
import type { MatchSummary } from './summary.ts';
import { matchOf, timedFrom } from './view.ts';

/** Writes up a match. It copies what was decided and asks the rules nothing. */
export function toRecord(summary: MatchSummary, { opening, events }: MatchLog): MatchRecord {
  const { number, seq, startedAt, pausedMs, options, result } = summary;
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
  let restored: Restore | undefined;
  // As it stood at each move, since every outage moves it on.
  let from = events.reduce(
    (at, event) => (event.type === 'paused' ? at - startShiftMs(event) : at),
    timedFrom(summary),
  );

  for (const event of events) {
    if (event.seq < seq) continue;
    if (event.type === 'ended') break;
    const ply = moves.length;
    if (event.type === 'started') {
      revision = event.revision;
    } else if (event.type === 'moved') {
      const { seat, move, dice, proof, timedOut, away, at } = event;
      const person = people.get(seat) ?? '';
      const elapsedMs = at - from;
      moves.push({
        seat,
        person,
        move,
        dice,
        proof,
        timedOut,
        away,
        elapsedMs,
        restored: dice && restored,
      });
      if (dice) restored = undefined;
    } else if (event.type === 'paused') {
      from += startShiftMs(event);
    } else if (event.type === 'restored') {
      restored = { commitment: event.commitment, at: event.at };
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
    pausedMs,
    players,
    dice,
    moves,
    changes,
    takebacks,
    result,
  };
}
