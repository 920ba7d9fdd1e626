import * as v from 'valibot';
import { tidyMove } from '../../../../core/game.ts';
import { GomokuOptions } from '../../../../core/games/gomoku/options.ts';
import { gomokuRules as rules, seatToMove } from '../../../../core/games/gomoku/rules.ts';
import { isRefused } from '../../../../core/refusal.ts';

export function start(options = {}) {
  return rules.start(v.parse(GomokuOptions, options), [0, 1]);
}

export function attempt(state, move) {
  return rules.play(state, seatToMove(state), tidyMove(move), 0);
}

/** Plays moves that must all be legal. */
export function play(state, moves) {
  return moves.split(' ').reduce((before, move) => {
    const played = attempt(before, move);
    if (isRefused(played)) throw new Error(`${move}: ${played.error.code}`);
    return played.state;
  }, state);
}

/** The moves that set up these stones with Black to move. */
export function stones(black, white = '') {
  const sides = [black, white].map((side) => side.split(' ').filter(Boolean));
  const turns = Math.max(...sides.map((side) => side.length));
  return Array.from({ length: turns }, (_, turn) =>
    sides.map((side) => side[turn] ?? 'pass'),
  ).flat();
}

/** A full 8 by 8 board on which no line holds more than two equal stones in a row. */
export function drawnGame() {
  const sides = [[], []];
  for (let x = 0; x < 8; x++) {
    for (let y = 0; y < 8; y++) sides[((x >> 1) + y) % 2].push('abcdefgh'[x] + (y + 1));
  }
  return stones(sides[0].join(' '), sides[1].join(' ')).join(' ');
}
