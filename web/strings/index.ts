import type { GameUi } from '../games/board.ts';
import { language, translated } from '../kit/i18n.ts';
import en from './en.ts';

/** The words that a table needs before it can be played. Lazy parts bring their own. */
export const t = translated(en, {
  'zh-Hans': () => import('./zh-Hans.ts'),
  'zh-Hant': () => import('./zh-Hant.ts'),
});

/** Looks up a code that came from the server, which may be newer than this page. */
export function wordFor(words: Readonly<Record<string, string>>, code: string): string | undefined {
  return words[code];
}

export function gameName(game: GameUi): string {
  return game.name[language.get()];
}
