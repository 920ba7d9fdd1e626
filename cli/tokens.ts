import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Link } from '../client/link.ts';
import { newToken } from '../client/random.ts';
import { Failure } from './failure.ts';

/** Ends the name of a file that no process holds. */
const FREE = 'free';

/**
 * The token with which this program sat at a table before, or a new one, saved before it is used.
 * A file's name ends in the id of the process that holds it, so two programs that run at once take
 * two seats, and one that was killed gets its seat back. `player` tells people and bots apart.
 */
export function claimToken({ origin, id }: Link, player: string): string {
  if (process.env.TABLESIDE_TOKEN) return process.env.TABLESIDE_TOKEN;
  const state = process.env.XDG_STATE_HOME || join(homedir(), '.local/state');
  // The origin is part of the key, so that a token never goes to another server.
  const key = createHash('sha256').update(`${origin} ${id} ${player}`).digest('hex').slice(0, 32);
  const folder = join(state, 'tableside/seats', key);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const stem = reclaim(folder) ?? create(folder);
    process.once('exit', () => tryRename(`${stem}.${process.pid}`, `${stem}.${FREE}`));
    return readFileSync(`${stem}.${process.pid}`, 'utf8');
  } catch (error) {
    throw new Failure(`Your seat cannot be saved: ${(error as Error).message}`);
  }
}

/** Takes the oldest free token. Only one of two rivals can rename its file. */
function reclaim(folder: string): string | undefined {
  for (const file of readdirSync(folder).sort()) {
    const [name = '', holder] = file.split('.');
    if (holder !== FREE && isRunning(Number(holder))) continue;
    const stem = join(folder, name);
    if (tryRename(join(folder, file), `${stem}.${process.pid}`)) return stem;
  }
  return undefined;
}

function create(folder: string): string {
  const stem = join(folder, `${Date.now()}-${randomUUID()}`);
  writeFileSync(`${stem}.${process.pid}`, newToken(), { mode: 0o600, flush: true });
  return stem;
}

function tryRename(from: string, to: string): boolean {
  try {
    renameSync(from, to);
    return true;
  } catch {
    return false;
  }
}

function isRunning(pid: number): boolean {
  try {
    // In a container, the earlier run may have had the very id that this one has.
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}
