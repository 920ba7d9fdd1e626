import { readRecords } from '../../../core/games/gomoku/records/files/read.ts';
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
    for await (const game of readRecords(new Uint8Array(bytes), assumed)) {
      if (games.push(game) === limit) return games;
    }
  }
  return games;
}

addEventListener('message', ({ data }: MessageEvent<ReadRequest>) => {
  read(data).then((games) => postMessage(games), reportError);
});
