import { sgfPieces } from '../../../../core/games/gomoku/records/formats/sgf/write.ts';
import { save } from '../../../lib/save.ts';
import { runJob } from './job.ts';
import { study } from './session.ts';
import { gameOf } from './study.ts';

/** Text is handed to the browser in parts of about this length, which it may keep on disk. */
const PART_LENGTH = 2 ** 22;

/** Saves some of the study's games, with all their variations, as one SGF file. */
export async function downloadSgf(games: readonly number[]): Promise<void> {
  const saved = study.value;
  const parts: Blob[] = [];
  let part = '';
  function* write(): Generator<number> {
    for (const [count, index] of games.entries()) {
      for (const piece of sgfPieces(gameOf(saved, index).root)) {
        part += piece;
        if (part.length > PART_LENGTH) {
          parts.push(new Blob([part]));
          part = '';
        }
        yield count;
      }
    }
  }
  const file = await runJob('writing', async (run) => {
    await run(write(), (count) => (games.length > 1 ? count / games.length : undefined));
    return new Blob([...parts, part]);
  });
  if (file) save(`${saved.name.replace(/\.\w+$/, '') || 'gomoku'}.sgf`, file);
}
