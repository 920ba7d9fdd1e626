import { resolve } from 'node:path';
import * as backups from '../../server/data-folder/backup.ts';
import { diskFailure, ServerError } from '../../server/server-error.ts';
import { Failure } from '../failure.ts';

interface Flags {
  readonly data: string;
  readonly damaged?: boolean;
}

export function backup(target: string, { data }: Flags): Promise<number> {
  return copy(backups.backUp, resolve(data), resolve(target));
}

export function restore(source: string, { data, damaged }: Flags): Promise<number> {
  return copy(damaged ? backups.restoreDamaged : backups.restore, resolve(source), resolve(data));
}

/** Resolves to the exit code, which is 1 if a file is damaged. */
async function copy(
  run: (from: string, to: string) => Promise<backups.Copied>,
  from: string,
  to: string,
): Promise<number> {
  const { databases, damaged } = await run(from, to).catch((error) => {
    if (error instanceof ServerError) throw new Failure(error.message);
    throw new Failure(`Cannot copy ${from} to ${to}: ${diskFailure(error)}.`);
  });
  console.log(`Copied ${databases} ${databases === 1 ? 'database' : 'databases'} to ${to}`);
  for (const line of damaged) console.error(`${line}.`);
  return damaged.length > 0 ? 1 : 0;
}
