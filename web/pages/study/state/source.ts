import { Catalogue } from '../../../../core/games/gomoku/records/files/catalogue.ts';
import { openRecords } from '../../../../core/games/gomoku/records/files/open.ts';
import { newRawGame } from '../../../../core/games/gomoku/records/record.ts';
import { type OpenedGame, openGame } from '../../../../core/games/gomoku/records/to-tree.ts';

/** Pasted text, or a copy of a file, which the browser can keep and store outside the tab's memory. */
export type Content = string | Blob;

/** What a study was opened from. It never changes: a study's changes are kept beside it. */
export interface Source {
  readonly contents: readonly Content[];
  /** Overrides what the files declare. */
  readonly encoding: string | undefined;
  readonly catalogue: Catalogue;
}

export const NO_SOURCE: Source = { contents: [], encoding: undefined, catalogue: new Catalogue() };

/** Lists the games of all the contents. `run` goes through each one's progress, from 0 to 1. */
export async function readSource(
  contents: readonly Content[],
  encoding: string | undefined,
  run: (progress: Iterable<number>, part: number) => unknown,
): Promise<Source> {
  const catalogue = new Catalogue();
  for (const [part, content] of contents.entries()) {
    const data =
      typeof content === 'string' ? content : new Uint8Array(await content.arrayBuffer());
    await run(catalogue.add(await openRecords(data, encoding)), part);
  }
  return { contents, encoding, catalogue };
}

export interface SourceGame extends OpenedGame {
  readonly statesSize: boolean;
}

/** A game as its file has it, on a board of `size` if the file does not say. */
export function sourceGame({ catalogue }: Source, game: number, size?: number): SourceGame {
  const raw = catalogue.game(game)?.read({ size }) ?? newRawGame();
  return { ...openGame(raw, { size }), statesSize: raw.size !== undefined };
}
