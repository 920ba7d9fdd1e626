import type { Seat } from '../../../game.ts';
import type { MatchRecord } from '../../../records/record.ts';
import { replay } from '../../../records/replay.ts';
import { describeMove } from '../openings/describe.ts';
import type { GomokuOptions } from '../options.ts';
import { isPastOpening } from '../review.ts';
import { type GomokuState, gomokuRules } from '../rules.ts';
import type { Writable } from './record.ts';

type Match = MatchRecord<GomokuOptions>;

function nameIn({ players }: Match, seat: Seat): string {
  return players.find((player) => player.seat === seat)?.name ?? '';
}

/** The opening's swaps and offers, each as a comment on the position in which it was made. */
function openingNotes(
  record: Match,
  states: readonly GomokuState[],
): Pick<Writable, 'comments' | 'offers' | 'openingStones'> {
  const { opening } = record.options;
  if (opening === 'centre' || opening === 'free') return {};
  const [first] = record.players;
  const comments: Record<number, string> = { 0: `Opening: ${opening}. ${first?.name} starts.` };
  for (const [ply, { seat, move }] of record.moves.entries()) {
    const before = states[ply] as GomokuState;
    const deed = describeMove(before, move);
    const at = before.moves.length;
    if (deed) comments[at] = `${comments[at] ?? ''}\n${nameIn(record, seat)} ${deed}.`.trimStart();
  }
  const offered = states.findLast((state) => state.offers)?.offers ?? [];
  const offers = offered.filter((point) => point !== states.at(-1)?.moves[4]);
  const { moves } = states.find(isPastOpening) ?? (states.at(-1) as GomokuState);
  return { comments, openingStones: moves.length, ...(offers.length > 0 && { offers }) };
}

/** A table's match as a game between Black and White, named by the colours that they ended with. */
export function writableOf(record: Match): Writable {
  const states = replay(gomokuRules, record);
  const { size, rule, moves, given, seats } = states.at(-1) as GomokuState;
  const [black, white] = seats.map((seat) => nameIn(record, seat));
  const game = { size, rule, moves, given, black, white, ...openingNotes(record, states) };
  if (!record.result || record.result.reason === 'called-off') return game;
  const {
    winners: [winner],
    reason,
  } = record.result;
  if (winner === undefined) return { ...game, result: 'Draw' };
  const how = reason === 'resignation' ? 'R' : reason === 'timeout' ? 'T' : '';
  return { ...game, result: `${winner === seats[0] ? 'B' : 'W'}+${how}` };
}
