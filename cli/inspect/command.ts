import { once } from 'node:events';
import { readFile, stat } from 'node:fs/promises';
import {
  allGames,
  type OpenedFile,
  openRecords,
  refused,
} from '../../core/games/gomoku/records/files/open.ts';
import { searchable } from '../../core/games/gomoku/records/files/players.ts';
import type { Found } from '../../core/games/gomoku/records/formats/reader.ts';
import { judge } from '../../core/games/gomoku/records/judge.ts';
import { MAX_RECORD_BYTES } from '../../core/games/gomoku/records/problems.ts';
import { printable } from '../../core/printable.ts';
import { readBytes } from '../read-bytes.ts';
import { type InspectFlags, readFlags, type Settings } from './flags.ts';
import { Progress } from './progress.ts';
import { describeGame, summarise, summariseUnreadable } from './report.ts';

/** Prints every game in the files, where `-` is standard input. Resolves to the exit code. */
export async function inspect(names: readonly string[], flags: InspectFlags): Promise<number> {
  const settings = readFlags(flags);
  if (typeof settings === 'string') {
    console.error(settings);
    return 2;
  }
  let sound = true;
  for (const name of names) {
    const file = await open(name, settings).catch((error: Error) => error);
    if (file instanceof Error) {
      sound = false;
      const reason = `The file cannot be read: ${printable(file.message)}`;
      if (flags.json) await print(JSON.stringify(summariseUnreadable(name, settings, reason)));
      else console.error(`${printable(name)}: ${reason}`);
    } else if (!(await printGames(name, file, settings))) {
      sound = false;
    }
  }
  return sound ? 0 : 1;
}

async function open(name: string, { encoding }: Settings): Promise<OpenedFile> {
  const stats = name === '-' ? null : await stat(name);
  if (!stats?.isFile()) return openRecords(await readBytes(name, MAX_RECORD_BYTES), encoding);
  if (stats.size > MAX_RECORD_BYTES) return refused('too-large');
  return openRecords(await readFile(name), encoding);
}

/** Resolves to whether none of the games has a fault. */
async function printGames(name: string, file: OpenedFile, settings: Settings): Promise<boolean> {
  const progress = new Progress(name);
  let [sound, number, printed] = [true, 0, 0];
  for (const found of allGames(file)) {
    progress.show((typeof found === 'number' ? found : found.place.offset) / file.length);
    if (typeof found === 'number') continue;
    number++;
    if (!isWanted(found, settings)) continue;
    const game = judge(found.read(settings), settings);
    if (game.problem) sound = false;
    printed++;
    progress.makeRoom();
    await print(
      settings.json ? JSON.stringify(summarise(name, game)) : describeGame(name, number, game),
    );
  }
  progress.clear();
  if (printed === 0) console.error(`${printable(name)}: No game has such a player.`);
  return sound;
}

/** A search must not hide that the file could not be read, or not to its end. */
function isWanted(found: Found, settings: Settings): boolean {
  const { black = '', white = '' } = found;
  if (settings.player.length === 0) return true;
  if (!black && !white) return found.read(settings).problem !== undefined;
  const names = searchable(`${black} ${white}`);
  return settings.player.every((word) => names.includes(word));
}

async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}
