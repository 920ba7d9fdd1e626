import type { GameId } from '../../../core/games/catalog.ts';
import { translated } from '../translate.ts';
import en from './en.ts';

/** The strings that every page shares. */
export const t = translated(en, import.meta.glob(['./*.ts', '!./en.ts']));

/** Looks up a code that came from the server, which may be newer than this page. */
export function textFor(texts: Readonly<Record<string, string>>, code: string): string | undefined {
  return texts[code];
}

export function gameName(game: { readonly id: GameId }): string {
  return t().games[game.id].name;
}
