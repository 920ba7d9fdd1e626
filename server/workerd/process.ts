import { spawn } from 'node:child_process';
import { addAbortListener, once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { replaceFile } from '../data-folder/files.ts';
import { StartError } from '../start-error.ts';
import { PACKAGE_ROOT } from './config.ts';

const require = createRequire(import.meta.url);

/**
 * Becomes workerd, leaving behind a watcher that reads our end of a pipe. If this process dies,
 * even by `kill -9`, the pipe closes and the watcher kills workerd. A line dismisses it.
 * With XFSZ ignored, a limit on file sizes fails a write as a full disk does, and kills nothing.
 */
const WATCHED = `(trap '' TERM HUP; read -r _ || kill -9 $$) <&4 3>&- >/dev/null 2>&1 &
trap '' XFSZ
exec "$@" 4>&-`;

const CONFIG_FILE = 'workerd.capnp';
const MEANT_TO_END = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGKILL'];

export interface Workerd {
  /** Resolves once it listens, on loopback, to the port that the system chose. */
  readonly port: Promise<number>;
  /** Resolves to true if workerd crashed, and to false if it was told to end. */
  readonly crashed: Promise<boolean>;
}

export function saveConfig(folder: string, config: string): void {
  replaceFile(join(folder, CONFIG_FILE), config);
}

/** Starts workerd on a data folder, with the configuration that was last saved there. */
export function startWorkerd(folder: string, stop: AbortSignal): Workerd {
  const dist = join(PACKAGE_ROOT, 'dist');
  const binary: string = require('workerd').default;
  const args = [
    'serve',
    join(folder, CONFIG_FILE),
    '--socket-addr=http=127.0.0.1:0',
    `--import-path=${join(dist, 'worker')}`,
    `--directory-path=files=${join(dist, 'web')}`,
    `--directory-path=data=${folder}`,
    `--directory-path=data-to-read=${folder}`,
    '--control-fd=3',
  ];
  // Windows ends a process's children with it.
  const child =
    process.platform === 'win32'
      ? spawn(binary, args, { stdio: ['ignore', 'inherit', 'inherit', 'pipe'] })
      : spawn('/bin/sh', ['-c', WATCHED, 'sh', binary, ...args], {
          stdio: ['ignore', 'inherit', 'inherit', 'pipe', 'pipe'],
        });

  const watcher = child.stdio[4] as Writable | undefined;
  // It may have been killed itself.
  watcher?.on('error', () => {});
  // Asked politely, workerd waits for every socket. All that was acknowledged is on disk.
  const kill = addAbortListener(stop, () => child.kill('SIGKILL'));
  const crashed = once(child, 'exit').then(([code, signal]) => {
    watcher?.end('\n');
    kill[Symbol.dispose]();
    return code !== 0 && !MEANT_TO_END.includes(signal);
  });

  return { port: portFrom(child.stdio[3] as Readable), crashed };
}

async function portFrom(reports: Readable): Promise<number> {
  for await (const line of createInterface(reports)) {
    const message = JSON.parse(line);
    if (message.event === 'listen') return message.port;
  }
  throw new StartError('workerd stopped before it could listen.');
}
