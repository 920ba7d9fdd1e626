import type { Seat } from '../../game.ts';
import type { MatchRecord } from '../../records/record.ts';
import { replay } from '../../records/replay.ts';
import type { PigOptions } from './options.ts';
import { type PigMove, type PigState, pigRules } from './rules.ts';
import { type Chances, chanceOf, type Position, positionOf, prospects } from './solver.ts';

interface Mistake {
  /** The number of moves made before it. */
  readonly ply: number;
  readonly seat: Seat;
  readonly move: PigMove;
  readonly position: Position;
  /** The chance of winning that it gave away. */
  readonly cost: number;
}

/** One player's match. The last chance is the first, plus `luck` and `gained`, minus `lost`. */
export interface Account {
  readonly seat: Seat;
  /** The chance of winning after each number of moves. */
  readonly curve: readonly number[];
  /** How far the dice, whoever threw them, moved that chance from what a roll is worth on average. */
  readonly luck: number;
  /** By the player's own mistakes. */
  readonly lost: number;
  /** By the opponent's. */
  readonly gained: number;
}

export interface Review {
  /** In playing order. */
  readonly accounts: readonly Account[];
  /** The costliest first. */
  readonly mistakes: readonly Mistake[];
}

/** Judges a match of two players to 100, finished or not, against perfect play. */
export function review(chances: Chances, record: MatchRecord<PigOptions>): Review {
  // A resignation is neither a decision about the die nor luck, so the curve stops short of it.
  const states = replay<PigState>(pigRules, { ...record, changes: [] });
  const decisions = states.slice(0, -1).map((state, ply) => {
    const move: PigMove = record.moves[ply]?.move === 'roll' ? 'roll' : 'hold';
    const position = positionOf(state);
    const worth = prospects(chances, position);
    const cost = Math.max(worth.roll, worth.hold) - worth[move];
    return { ply, seat: state.turn.seat, move, position, cost, worth: worth[move] };
  });

  function accountOf(seat: Seat): Account {
    const curve = states.map((state) => chanceOf(chances, state, seat));
    const account = { seat, curve, luck: 0, lost: 0, gained: 0 };
    for (const { ply, seat: mover, move, cost, worth } of decisions) {
      account[mover === seat ? 'lost' : 'gained'] += cost;
      const expected = mover === seat ? worth : 1 - worth;
      if (move === 'roll') account.luck += (curve[ply + 1] ?? expected) - expected;
    }
    return account;
  }

  return {
    accounts: record.players.map(({ seat }) => accountOf(seat)),
    mistakes: decisions.filter(({ cost }) => cost > 0).sort((a, b) => b.cost - a.cost),
  };
}
