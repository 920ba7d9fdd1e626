import type { GameId } from '../../core/games/catalog.ts';
import { type Lazy, load } from '../ui/lazy.ts';
import type { GameUi } from './board.ts';

const boards = {
  gomoku: () => import('./gomoku/index.tsx'),
  pig: () => import('./pig/index.tsx'),
  craps: () => import('./craps/index.tsx'),
  'three-dice': () => import('./three-dice/index.tsx'),
  frogs: () => import('./frogs/index.tsx'),
} satisfies Record<GameId, Lazy<{ [Part in keyof GameUi]: unknown }>>;

/** In the order of the home page. */
export const GAME_IDS = Object.keys(boards) as GameId[];

/** The server vouches that a view's options and state are those of its game. */
export function loadGame(id: string): Promise<GameUi> {
  return load(boards[id as GameId] as Lazy<unknown>) as Promise<GameUi>;
}
