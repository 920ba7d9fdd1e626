import type { MatchRecord } from '../../../records/record.ts';
import { replay } from '../../../records/replay.ts';
import type { GomokuOptions } from '../options.ts';
import { type GomokuState, gomokuRules } from '../rules.ts';
import type { Writable } from './record.ts';

/** A table's match as a game between Black and White, without the choices of Swap2. */
export function writableOf(record: MatchRecord<GomokuOptions>): Writable {
  const { size, rule, moves, given, seats } = replay(gomokuRules, record).at(-1) as GomokuState;
  const [black = '', white = ''] = seats.map(
    (seat) => record.players.find((player) => player.seat === seat)?.name,
  );
  const game = { size, rule, moves, given, black, white };
  if (!record.result || record.result.reason === 'called-off') return game;
  const {
    winners: [winner],
    reason,
  } = record.result;
  if (winner === undefined) return { ...game, result: 'Draw' };
  const how = reason === 'resignation' ? 'R' : reason === 'timeout' ? 'T' : '';
  return { ...game, result: `${winner === seats[0] ? 'B' : 'W'}+${how}` };
}
