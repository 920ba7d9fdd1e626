import type { Seat } from '../../../core/game.ts';
import { RECENT_MOVES } from '../../../core/limits.ts';
import type { Participant } from '../../../core/participants.ts';
import type { MatchRecord, RecordedPlayer } from '../../../core/records/record.ts';
import type { GameUi } from '../../games/board.ts';
import type { Replay } from './live-table.ts';
import { playerName } from './position.ts';

const joins = (record: MatchRecord): (RecordedPlayer & { readonly ply: number })[] =>
  record.changes.filter((change) => change.type === 'join');

/** Who sat in a seat once so many moves had been made. At a drop-in table that changes. */
export function playerAt(record: MatchRecord, seat: Seat, ply: number): RecordedPlayer | undefined {
  return (
    joins(record).findLast((change) => change.seat === seat && change.ply <= ply) ??
    record.players.find((player) => player.seat === seat)
  );
}

/** Everyone who played in a match, once each. */
export function playersOf(record: MatchRecord): RecordedPlayer[] {
  const everyone = [...record.players, ...joins(record)];
  return [...new Map(everyone.map((player) => [player.person, player])).values()];
}

/** A match after so many moves. `everyone` has the names by which its players were known last. */
export function momentOf(
  game: GameUi,
  match: { record: MatchRecord; everyone: readonly Participant[]; seatCount: number },
  state: unknown,
  ply: number,
): Pick<Replay, 'position' | 'players'> {
  const { record, everyone, seatCount } = match;
  const players = Array.from({ length: seatCount }, (_, seat) => {
    const player = playerAt(record, seat, ply);
    return everyone.find(({ person }) => person === player?.person) ?? player;
  });
  const position = {
    options: record.options,
    state,
    ply,
    recent: record.moves.slice(Math.max(0, ply - RECENT_MOVES), ply),
    names: players.map((player, seat) => playerName(game, player, seat)),
    result: ply === record.moves.length ? record.result : null,
    elapsedMs: () => record.moves[ply - 1]?.elapsedMs ?? 0,
    limitLeftMs: () => null,
  };
  return { position, players };
}
