import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { constants, openSync, realpathSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { isTaken, retryWhileTaken } from '../retry.ts';
import { StartError } from '../start-error.ts';

const MAC_O_EXLOCK = 0x20;
/** Node versions pad a shorter name differently, and would then not exclude each other. */
const LINUX_NAME_LENGTH = 108;

/** The system holds the lock until this process ends, so no crash can leave a stale one behind. */
export async function lockFolder(folder: string): Promise<void> {
  await retryWhileTaken(() => lock(folder)).catch((error) => {
    if (!isTaken(error)) throw error;
    throw new StartError(
      `Another Tableside server is using ${folder}. Stop it, or choose another folder with --data.`,
    );
  });
}

async function lock(folder: string): Promise<void> {
  if (process.platform === 'darwin') {
    openSync(join(folder, 'lock'), constants.O_CREAT | constants.O_NONBLOCK | MAC_O_EXLOCK);
    return;
  }
  // Node cannot lock a file here, but only one process can listen on a name.
  const name = `tableside-${createHash('sha256').update(realpathSync.native(folder)).digest('hex')}`;
  const server = createServer((socket) => socket.destroy()).listen(
    process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : `\0${name}`.padEnd(LINUX_NAME_LENGTH),
  );
  await once(server.unref(), 'listening');
}
