import { once } from 'node:events';
import { MAX_SIZE, MIN_SIZE } from '../../core/games/gomoku/grid.ts';
import { RULES } from '../../core/games/gomoku/position.ts';
import { readRecords } from '../../core/games/gomoku/records/files/read.ts';
import { MAX_RECORD_BYTES } from '../../core/games/gomoku/records/problems.ts';
import type { Assumptions } from '../../core/games/gomoku/records/record.ts';
import { printable } from '../../core/printable.ts';
import { readBytes } from '../read-bytes.ts';
import { describeGame, summarise, summariseUnreadable } from './report.ts';

interface InspectFlags {
  readonly rule?: string;
  readonly size?: string;
  readonly json?: boolean;
}

/** Prints every game in the files, where `-` is standard input. Resolves to the exit code. */
export async function inspect(files: readonly string[], flags: InspectFlags): Promise<number> {
  const assumed = readFlags(flags);
  if (typeof assumed === 'string') {
    console.error(assumed);
    return 2;
  }
  let sound = true;
  for (const file of files) {
    const bytes = await readBytes(file, MAX_RECORD_BYTES).catch((error: Error) => error);
    if (bytes instanceof Error) {
      sound = false;
      const reason = `The file cannot be read: ${printable(bytes.message)}`;
      if (flags.json) await print(JSON.stringify(summariseUnreadable(file, assumed, reason)));
      else console.error(`${printable(file)}: ${reason}`);
      continue;
    }
    let number = 0;
    for await (const game of readRecords(bytes, assumed)) {
      if (game.problem) sound = false;
      await print(
        flags.json ? JSON.stringify(summarise(file, game)) : describeGame(file, ++number, game),
      );
    }
  }
  return sound ? 0 : 1;
}

function readFlags(flags: InspectFlags): Assumptions | string {
  const rule = RULES.find((name) => name === flags.rule?.toLowerCase());
  if (flags.rule !== undefined && !rule) return `--rule is one of ${RULES.join(', ')}.`;
  if (flags.size === undefined) return { rule };
  const size = Number(flags.size);
  if (Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE) return { rule, size };
  return `--size is a whole number from ${MIN_SIZE} to ${MAX_SIZE}.`;
}

async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}
