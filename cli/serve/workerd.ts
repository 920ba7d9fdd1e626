import { spawn } from 'node:child_process';
import { addAbortListener, once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { Failure } from '../failure.ts';
import { authority } from './address.ts';

const require = createRequire(import.meta.url);

/**
 * Becomes workerd, leaving behind a watcher that reads our end of a pipe. If this process dies,
 * even by `kill -9`, the pipe closes and the watcher kills workerd. A line dismisses it.
 * With XFSZ ignored, a limit on file sizes fails a write as a full disk does, and kills nothing.
 */
const WATCHED = `(trap '' TERM HUP; read -r _ || kill -9 $$) <&4 3>&- >/dev/null 2>&1 &
trap '' XFSZ
exec "$@" 4>&-`;

const MEANT_TO_END = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGKILL'];

const FILES_PER_SOCKET = 2;
/** The rest is for plain requests and the databases of the tables that are awake. */
const SOCKETS_SHARE = 0.8;
const USUAL_OPEN_FILES = 65_536;

export interface Launch {
  readonly folder: string;
  readonly config: string;
  readonly ip: string;
  readonly port: number;
}

export interface Running {
  /** The port in use, which the system chooses if 0 was asked for. */
  readonly port: number;
  /** Resolves to true if workerd crashed, and to false if it was told to end. */
  readonly crashed: Promise<boolean>;
}

/** Out of file descriptors, workerd exits, so it must refuse sockets before that. */
export function socketCapacity(): number {
  const report: { userLimits?: { open_files: { soft: number | 'unlimited' } } } =
    process.report.getReport();
  const openFiles = Number(report.userLimits?.open_files.soft) || USUAL_OPEN_FILES;
  return Math.floor((openFiles * SOCKETS_SHARE) / FILES_PER_SOCKET);
}

/** Starts the built Worker on workerd, and resolves once it listens. */
export async function startWorkerd(
  { folder, config, ip, port }: Launch,
  stop: AbortSignal,
): Promise<Running> {
  const dist = join(require.resolve('tableside/package.json'), '../dist');
  const binary: string = require('workerd').default;
  const args = [
    'serve',
    config,
    `--socket-addr=http=${authority(ip, port)}`,
    `--import-path=${join(dist, 'worker')}`,
    `--directory-path=files=${join(dist, 'web')}`,
    `--directory-path=data=${folder}`,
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

  for await (const line of createInterface(child.stdio[3] as Readable)) {
    const message = JSON.parse(line);
    if (message.event === 'listen') return { port: message.port, crashed };
  }
  throw new Failure('workerd stopped before it could listen.');
}
