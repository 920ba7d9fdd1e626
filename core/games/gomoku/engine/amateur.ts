import type { Cell } from '../grid.ts';
import type { GomokuState } from '../rules.ts';
import { nearbyMoves, sensibleMoves } from './candidates.ts';
import { chooseInOpening } from './opening.ts';
import { type Candidate, cellOf, promiseOf } from './ordering.ts';
import { type Board, NO_CELL } from './position.ts';
import { type Random, seededRandom } from './random.ts';
import { boardOf, moveName } from './setup.ts';
import { think } from './think.ts';
import { FIVE, FOUR, WINNING_FOUR } from './threats.ts';
import { WEIGHT_UNIT } from './weights.ts';

/** How a player falls short of the engine. */
export interface Temperament {
  /** How freely it picks among moves that look good: 0 takes the best, 1 follows their odds. */
  readonly whim: number;
  /** The chance of not noticing the opponent's four. */
  readonly missesFour: number;
  /** The chance of not noticing the opponent's open three. */
  readonly missesThree: number;
  /** How far it looks ahead. With 0 it plays what looks good. */
  readonly nodes: number;
}

/** Even a whimsical player stays where the action is. */
const MOVES_SEEN = 16;
/** The moves that a player who looks ahead compares. Fewer at first, so that its games differ. */
const SHORTLIST = 8;
const OPENING_SHORTLIST = 2;
const OPENING_PLIES = 7;

/** Gumbel noise puts each move first as often as its odds, flattened by `whim`, say. */
function shuffled(moves: readonly Candidate[], whim: number, random: Random): Candidate[] {
  return moves
    .map((move) => ({
      move,
      appeal: promiseOf(move) / WEIGHT_UNIT - whim * Math.log(-Math.log(random())),
    }))
    .sort((a, b) => b.appeal - a.appeal)
    .map(({ move }) => move);
}

function overlooksThreat(board: Board, temperament: Temperament, random: Random): boolean {
  const opponent = board.mover ^ 1;
  if (board.count(board.mover, FIVE) > 0) return false;
  if (board.count(opponent, FIVE) > 0) return random() < temperament.missesFour;
  return board.count(opponent, WINNING_FOUR) > 0 && random() < temperament.missesThree;
}

function choosePoint(state: GomokuState, temperament: Temperament, random: Random): Cell {
  const board = boardOf(state);
  const { whim, nodes } = temperament;
  // Like a person, it then carries on with its own plans.
  const distracted = overlooksThreat(board, temperament, random)
    ? nearbyMoves(board).filter((move) => board.threat(board.mover ^ 1, cellOf(move)) < FOUR)
    : [];
  const seen = distracted.length > 0 ? distracted : sensibleMoves(board);
  const liked = shuffled(seen.slice(0, MOVES_SEEN), whim, random);
  if (nodes === 0 || liked.length < 2) return cellOf(liked[0] ?? NO_CELL);
  const width = state.moves.length < OPENING_PLIES ? OPENING_SHORTLIST : SHORTLIST;
  return think(board, { nodes }, { moves: liked.slice(0, width).sort((a, b) => b - a) }).move;
}

/** A legal move for the seat to move. The same state and seed give the same move. */
export function chooseAsAmateur(
  state: GomokuState,
  temperament: Temperament,
  seed: number,
): string {
  const random = seededRandom(seed + Math.imul(state.moves.length, 0x10001));
  return (
    chooseInOpening(state, { nodes: temperament.nodes }, random) ??
    moveName(choosePoint(state, temperament, random), state.size)
  );
}
