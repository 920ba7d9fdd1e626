import { Catalogue } from '../../../core/games/gomoku/records/files/catalogue.ts';
import { openRecords } from '../../../core/games/gomoku/records/files/open.ts';
import { judge } from '../../../core/games/gomoku/records/judge.ts';
import { MAX_RECORD_BYTES } from '../../../core/games/gomoku/records/problems.ts';
import type { Assumptions, GameRecord } from '../../../core/games/gomoku/records/record.ts';

export interface ReadRequest {
  readonly sources: readonly (string | Blob)[];
  readonly assumed: Assumptions;
  /** Reading stops after this many games. */
  readonly limit: number;
}

async function read({ sources, assumed, limit }: ReadRequest): Promise<GameRecord[]> {
  const games: GameRecord[] = [];
  for (const source of sources) {
    // One byte past the limit is enough to have a huge file refused.
    const bytes = await new Blob([source]).slice(0, MAX_RECORD_BYTES + 1).arrayBuffer();
    const catalogue = new Catalogue();
    Array.from(catalogue.add(await openRecords(new Uint8Array(bytes))));
    for (const index of catalogue.find('')) {
      const draft = catalogue.game(index)?.read(assumed);
      if (draft && games.push(judge(draft, assumed)) === limit) return games;
    }
  }
  return games;
}

addEventListener('message', ({ data }: MessageEvent<ReadRequest>) => {
  read(data).then((games) => postMessage(games), reportError);
});
