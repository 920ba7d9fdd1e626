import { winChance } from '../../core/games/gomoku/engine/evaluation.ts';
import { below, type Random } from '../../core/games/gomoku/engine/random.ts';
import { after, boardOf, moveName, type Stones } from '../../core/games/gomoku/engine/setup.ts';
import { think } from '../../core/games/gomoku/engine/think.ts';
import { cellAt, EMPTY } from '../../core/games/gomoku/grid.ts';
import { gridOf, type Rule } from '../../core/games/gomoku/position.ts';

/** A free point at most `spread` from the given one, as far as the board allows. */
function pointNear(stones: Stones, x: number, y: number, spread: number, random: Random): string {
  const grid = gridOf(stones);
  const near = (centre: number): number => centre - spread + below(2 * spread + 1, random);
  for (;;) {
    const cell = cellAt(near(x), near(y));
    if (grid[cell] === EMPTY) return moveName(cell, stones.size);
  }
}

/** Two to seven stones scattered around some point. Black has too few for a foul. */
export function randomOpening(rule: Rule, size: number, random: Random): Stones {
  const x = 2 + below(size - 4, random);
  const y = 2 + below(size - 4, random);
  const spread = 2 + below(3, random);
  let stones: Stones = { rule, size, moves: [] };
  for (let left = 2 + below(6, random); left > 0; left--) {
    stones = after(stones, pointNear(stones, x, y, spread, random));
  }
  return stones;
}

/** A random opening that a short search and a longer one both find level. */
export function levelOpening(rule: Rule, size: number, random: Random): Stones {
  for (;;) {
    const stones = randomOpening(rule, size, random);
    const isLevel = (nodes: number): boolean =>
      Math.abs(winChance(think(boardOf(stones), { nodes }).score) - 0.5) < 0.12;
    if (isLevel(500) && isLevel(10_000)) return stones;
  }
}

/** The points of a move string such as `h8i9` or `H8 I9`. */
export function pointsIn(text: string): string[] {
  return text.toLowerCase().match(/[a-z]\d+/g) ?? [];
}
