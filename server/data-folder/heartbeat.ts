import { randomUUID } from 'node:crypto';
import { constants, readFileSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Heartbeat } from '../../core/protocol/supervision.ts';

/** Two, so that damage to one changes no clock. */
export const HEARTBEAT_FILES = ['heartbeat', 'heartbeat.spare'];
const LINE = /^(\S*) (-?\d+) (\d{13}) (\d{13}) *\n$/;
/** Each line covers the one before, so that it can be written in place, which needs no free space. */
const LINE_LENGTH = 99;
const IN_PLACE = { flag: constants.O_WRONLY | constants.O_CREAT, mode: 0o600 };

/** The latest that was saved. If none can be read, it begins a new log. */
export function readHeartbeat(folder: string): Heartbeat {
  const saved = HEARTBEAT_FILES.map((name) => parse(textOf(join(folder, name))));
  const now = Date.now();
  const fresh = { log: randomUUID(), downMs: 0, upSince: now, at: now };
  return saved.find((heartbeat) => heartbeat !== null) ?? fromVersion01(folder) ?? fresh;
}

/** A heartbeat that could not be saved only makes the next outage look longer. */
export async function saveHeartbeat(folder: string, heartbeat: Heartbeat): Promise<void> {
  const { log, downMs, upSince, at } = heartbeat;
  const line = `${`${log} ${downMs} ${upSince} ${at}`.padEnd(LINE_LENGTH)}\n`;
  for (const name of HEARTBEAT_FILES) {
    const path = join(folder, name);
    // One that is write-protected must not stay behind, to be believed at the next start.
    await writeFile(path, line, IN_PLACE).catch(() => rm(path).catch(() => {}));
  }
}

function parse(text: string): Heartbeat | null {
  const [, log, downMs, upSince, at] = LINE.exec(text.slice(0, LINE_LENGTH + 1)) ?? [];
  if (log === undefined) return null;
  return { log, downMs: Number(downMs), upSince: Number(upSince), at: Number(at) };
}

/** It saved a bare time, and a list of outages that some tables have yet to account for. */
function fromVersion01(folder: string): Heartbeat | null {
  const text = textOf(join(folder, 'heartbeat')).trim();
  if (!/^\d{13}$/.test(text)) return null;
  const downMs = textOf(join(folder, 'outages'))
    .matchAll(/(\d+) (\d+)/g)
    .reduce((sum, [, from, to]) => sum + Number(to) - Number(from), 0);
  return { log: '', downMs, upSince: Number(text), at: Number(text) };
}

function textOf(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}
