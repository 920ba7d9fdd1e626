import { sensibleMoves } from '../../core/games/gomoku/engine/candidates.ts';
import { isProven, plainWin, winChance } from '../../core/games/gomoku/engine/evaluation.ts';
import type { Knowledge } from '../../core/games/gomoku/engine/knowledge.ts';
import { cellOf } from '../../core/games/gomoku/engine/ordering.ts';
import { type Board, MAX_PLY, NO_CELL } from '../../core/games/gomoku/engine/position.ts';
import { below, type Random, sample } from '../../core/games/gomoku/engine/random.ts';
import { after, boardOf, moveName, type Stones } from '../../core/games/gomoku/engine/setup.ts';
import { tableFor, think } from '../../core/games/gomoku/engine/think.ts';
import { FIVE } from '../../core/games/gomoku/engine/threats.ts';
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

const MAX_STONES = 90;
/** The chance of playing one of the most promising moves at random instead of the best. */
const SLIP_CHANCE = 0.1;
/** The side that leads slips more often, which keeps games open and instructive. */
const LEADER_SLIP_CHANCE = 0.25;
const SLIP_CHOICES = 8;

/** A search meets positions that no good game reaches, so detours from the game are learnt too. */
const DETOURS = 10;
const MAX_DETOUR_SLIPS = 10;
const DETOUR_TURNS = 3;
/** A detour starts where neither side's chance is above this. */
const MAX_DETOUR_CHANCE = 0.85;

/** One of the most promising moves, and more often one of the first. */
function slip(board: Board, random: Random): string {
  const choices = sensibleMoves(board).slice(0, SLIP_CHOICES);
  const choice = choices[below(1 + below(choices.length, random), random)];
  return moveName(cellOf(choice ?? NO_CELL), board.size);
}

/** Plays a game, and then detours from it. Each stops at a proven result. */
export function playTrainingGames(
  knowledge: Knowledge,
  nodes: number,
  random: Random,
): TrainingGame[] {
  const table = tableFor({ nodes: 16 * nodes });

  function playOn(start: Stones, maxTurns: number): TrainingGame {
    const turns: Turn[] = [];
    let stones = start;
    while (turns.length < maxTurns && !isProven(turns.at(-1)?.score ?? 0)) {
      const board = boardOf(stones, knowledge);
      const { move, score } = think(board, { nodes }, { table, enough: MAX_PLY });
      const best = moveName(move, stones.size);
      const chance = winChance(score) > 0.8 ? LEADER_SLIP_CHANCE : SLIP_CHANCE;
      turns.push({ best, score });
      stones = after(stones, random() < chance ? slip(board, random) : best);
    }
    return { ...stones, turns };
  }

  function detourFrom(start: Stones): TrainingGame {
    let stones = start;
    for (let left = 1 + below(MAX_DETOUR_SLIPS, random); left > 0; left--) {
      const board = boardOf(stones, knowledge);
      const next = after(stones, slip(board, random));
      // A slip that loses at once would end the detour before it has taught anything.
      if (board.count(board.mover, FIVE) === 0 && !plainWin(boardOf(next, knowledge)))
        stones = next;
    }
    return playOn(stones, DETOUR_TURNS);
  }

  const opening = randomOpening(knowledge.rule, USUAL_SIZE, random);
  const game = playOn(opening, MAX_STONES - opening.moves.length);
  const starts = game.turns.flatMap(({ score }, turn) =>
    winChance(Math.abs(score)) < MAX_DETOUR_CHANCE
      ? { ...opening, moves: game.moves.slice(0, opening.moves.length + turn) }
      : [],
  );
  return [game, ...sample(starts, DETOURS, random).map(detourFrom)];
}
