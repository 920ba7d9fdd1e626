import type { MatchRecord } from '../../../record.ts';
import { isRefused } from '../../../refusal.ts';
import type { GomokuOptions } from '../options.ts';
import { type GomokuState, gomokuRules } from '../rules.ts';
import type { Writable } from './record.ts';

/** The state before a match's first move, and after each one. */
export function statesOf(record: MatchRecord<GomokuOptions>): [GomokuState, ...GomokuState[]] {
  let state = gomokuRules.start(
    record.options,
    record.players.map(({ seat }) => seat),
  );
  const states: [GomokuState, ...GomokuState[]] = [state];
  for (const { seat, move, elapsedMs } of record.moves) {
    const played = gomokuRules.play(state, seat, move, elapsedMs);
    if (isRefused(played)) throw new Error(`The record holds an illegal move: ${move}`);
    state = played.state;
    states.push(state);
  }
  return states;
}

/** A table's match as a game between Black and White, without the choices of Swap2. */
export function gameOf(record: MatchRecord<GomokuOptions>): Writable {
  const states = statesOf(record);
  const { size, rule, moves, given, seats } = states.at(-1) ?? states[0];
  const [black = '', white = ''] = seats.map(
    (seat) => record.players.find((player) => player.seat === seat)?.name,
  );
  const game = { size, rule, moves, given, black, white };
  if (!record.result) return game;
  const {
    winners: [winner],
    reason,
  } = record.result;
  if (winner === undefined) return { ...game, result: 'Draw' };
  const how = reason === 'resignation' ? 'R' : reason === 'timeout' ? 'T' : '';
  return { ...game, result: `${winner === seats[0] ? 'B' : 'W'}+${how}` };
}
