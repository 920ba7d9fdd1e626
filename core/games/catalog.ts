import type { Game } from '../game.ts';
import { craps } from './craps/index.ts';
import { frogs } from './frogs/index.ts';
import { gomoku } from './gomoku/index.ts';
import { pig } from './pig/index.ts';
import { threeDice } from './three-dice/index.ts';

export const games = {
  gomoku,
  pig,
  'three-dice': threeDice,
  craps,
  frogs,
} satisfies Record<string, Game>;

export type GameId = keyof typeof games;

export function findGame(id: string): Game | undefined {
  return Object.hasOwn(games, id) ? games[id as GameId] : undefined;
}

/** For an id that the server itself has stored or sent. */
export function gameOf(id: string): Game {
  const game = findGame(id);
  if (!game) throw new Error(`There is no game "${id}"`);
  return game;
}
