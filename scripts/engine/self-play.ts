import { sensibleMoves } from '../../core/games/gomoku/engine/candidates.ts';
import { isProven, WIN, winChance } from '../../core/games/gomoku/engine/evaluation.ts';
import type { Knowledge } from '../../core/games/gomoku/engine/knowledge.ts';
import { cellOf } from '../../core/games/gomoku/engine/ordering.ts';
import { below, type Random } from '../../core/games/gomoku/engine/random.ts';
import { after, boardOf, moveName, type Stones } from '../../core/games/gomoku/engine/setup.ts';
import { tableFor, think } from '../../core/games/gomoku/engine/think.ts';
import { USUAL_SIZE } from '../../core/games/gomoku/grid.ts';
import { randomOpening } from './openings.ts';

/** What the search made of one position. */
export interface Turn {
  readonly best: string;
  readonly score: number;
}

export interface TrainingGame extends Stones {
  /** One for each of the last moves. The moves before them are the opening. */
  readonly turns: readonly Turn[];
}

const MAX_STONES = 110;
/** A search meets many poor moves, so the evaluation has to see what follows from them. */
const SLIP_CHANCE = 0.1;
/** The side that leads slips more often, which keeps games open and instructive. */
const LEADER_SLIP_CHANCE = 0.25;
const SLIP_CHOICES = 10;
/** A game stops this many plies before its five: the rest teaches nothing. */
const PLAIN_PLIES = 7;

export function playTrainingGame(
  knowledge: Knowledge,
  nodes: number,
  random: Random,
): TrainingGame {
  const table = tableFor({ nodes: 4 * nodes });
  const turns: Turn[] = [];
  let stones = randomOpening(knowledge.rule, USUAL_SIZE, random);
  while (stones.moves.length < MAX_STONES) {
    const board = boardOf(stones, knowledge);
    const choices = sensibleMoves(board).slice(0, SLIP_CHOICES);
    const { move, score } = think(board, { nodes }, { table });
    const chance = winChance(score) > 0.8 ? LEADER_SLIP_CHANCE : SLIP_CHANCE;
    const slip = !isProven(score) && random() < chance && choices[below(choices.length, random)];
    turns.push({ best: moveName(move, stones.size), score });
    stones = after(stones, moveName(slip ? cellOf(slip) : move, stones.size));
    if (Math.abs(score) >= WIN - PLAIN_PLIES) break;
  }
  return { ...stones, turns };
}
