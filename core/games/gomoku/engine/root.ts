import type { Cell } from '../grid.ts';
import { isProven, WIN } from './evaluation.ts';
import { type Candidate, candidate, cellOf, promiseOf } from './ordering.ts';
import { NO_CELL } from './position.ts';
import type { Search } from './search.ts';
import { isTooLateAtRoot, PLY, rootReductionOf } from './selectivity.ts';

/** Margins around the last score. One that has had to grow past the second is dropped. */
const FIRST_WINDOW = 56;
const MAX_WINDOW = 1000;

/** The top of a search: the moves to choose from, kept in order from round to round. */
export class Root {
  private readonly search: Search;
  private readonly moves: Candidate[];
  private readonly topPromise: number;
  /** The moves that are proven to lose. */
  private readonly refuted = new Set<Cell>();

  /** `moves` come most promising first. */
  constructor(search: Search, moves: readonly Candidate[]) {
    this.search = search;
    this.moves = [...moves];
    this.topPromise = promiseOf(moves[0] ?? 0);
  }

  /** If time ran out just as the favourite was refuted, any move that may not lose is better. */
  get best(): Cell {
    const hopeful = this.moves.find((move) => !this.refuted.has(cellOf(move)));
    return cellOf(hopeful ?? this.moves[0] ?? NO_CELL);
  }

  /** Searches one round, in a window around the last score that widens until it holds. */
  deepen(round: number, lastScore: number): number {
    let score = lastScore;
    for (let margin = FIRST_WINDOW; ; margin *= 4) {
      const open = isProven(score) || margin > MAX_WINDOW;
      const floor = open ? -WIN : score - margin;
      const beta = open ? WIN : score + margin;
      const found = this.tryAll((round - 1) * PLY, floor, beta);
      if (this.search.meter.exhausted) {
        // Half a round can prove a win, but not a loss.
        return found > floor && !(found < 0 && isProven(found)) ? found : score;
      }
      score = found;
      if (open || (floor < found && found < beta)) return score;
    }
  }

  /** Brings the best move to the front and returns its score, or `floor` if none beats that. */
  private tryAll(depth: number, floor: number, beta: number): number {
    const { search, moves, topPromise } = this;
    let alpha = floor;
    for (let index = 0; index < moves.length && alpha < beta; index++) {
      const move = moves[index] ?? NO_CELL;
      const cell = cellOf(move);
      const reduction = rootReductionOf(topPromise - promiseOf(move));
      if (index > 0 && isTooLateAtRoot(reduction, depth) && !isProven(alpha)) continue;
      const score =
        index === 0
          ? search.tryMove(cell, depth, alpha, beta)
          : search.tryLateMove(cell, depth, reduction, alpha, beta);
      if (search.meter.exhausted) break;
      if (score < 0 && isProven(score)) this.refuted.add(cell);
      if (score <= alpha) continue;
      alpha = score;
      moves.splice(index, 1);
      moves.unshift(candidate(cell, topPromise));
    }
    return alpha;
  }
}
