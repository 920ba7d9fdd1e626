import { hash, randomUUID } from 'node:crypto';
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
 * two seats, and one that was killed gets its seat back. `kind` tells people and bots apart.
 * Another name is another player, while no name stands for any.
 */
export function claimToken({ origin, id }: Link, kind: string, name?: string): string {
  if (process.env.TABLESIDE_TOKEN) return process.env.TABLESIDE_TOKEN;
  const state = process.env.XDG_STATE_HOME || join(homedir(), '.local/state');
  // The origin is part of the key, so that a token never goes to another server.
  const folder = join(state, 'tableside/seats', digest(`${origin} ${id} ${kind}`));
  const tag = name === undefined ? '' : digest(name);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const stem = reclaim(folder, tag) ?? create(folder, tag);
    process.once('exit', () => tryRename(`${stem}.${process.pid}`, `${stem}.${FREE}`));
    return readFileSync(`${stem}.${process.pid}`, 'utf8');
  } catch (error) {
    throw new Failure(`Your seat cannot be saved: ${(error as Error).message}`);
  }
}

function digest(text: string): string {
  return hash('sha256', text).slice(0, 32);
}

/** Takes the oldest free token. Only one of two rivals can rename its file. */
function reclaim(folder: string, tag: string): string | undefined {
  for (const file of readdirSync(folder).sort()) {
    const [name = '', holder] = file.split('.');
    if (!name.endsWith(tag) || (holder !== FREE && isRunning(Number(holder)))) continue;
    const stem = join(folder, name);
    if (tryRename(join(folder, file), `${stem}.${process.pid}`)) return stem;
  }
  return undefined;
}

function create(folder: string, tag: string): string {
  const stem = join(folder, `${Date.now()}-${randomUUID()}-${tag}`);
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
