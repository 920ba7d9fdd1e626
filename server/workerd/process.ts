import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { replaceFile } from '../data-folder/files.ts';
import { ServerError } from '../server-error.ts';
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

/** Disposing of it kills it. */
export interface Workerd extends AsyncDisposable {
  /** Resolves once a socket listens, on loopback, to the port that the system chose. */
  port(socket: 'http' | 'supervision'): Promise<number>;
  /** Its reason is a sentence for the log. */
  readonly ended: AbortSignal;
}

export function saveConfig(folder: string, config: string): void {
  replaceFile(join(folder, CONFIG_FILE), config);
}

/** Starts workerd on a data folder, with the configuration that was last saved there. */
export function startWorkerd(folder: string, bindings: Record<string, string> = {}): Workerd {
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
  const env = { ...process.env, ...bindings };
  // Windows ends a process's children with it.
  const child =
    process.platform === 'win32'
      ? spawn(binary, args, { env, stdio: ['ignore', 'inherit', 'inherit', 'pipe'] })
      : spawn('/bin/sh', ['-c', WATCHED, 'sh', binary, ...args], {
          env,
          stdio: ['ignore', 'inherit', 'inherit', 'pipe', 'pipe'],
        });

  const watcher = child.stdio[4] as Writable | undefined;
  // It may have been killed itself.
  watcher?.on('error', () => {});
  const ending = new AbortController();
  const exited = once(child, 'exit').then(
    ([code, signal]) => ending.abort(`It ended with ${signal ?? `code ${code}`}.`),
    ({ message }) => ending.abort(`It could not be run: ${message}.`),
  );
  void exited.then(() => watcher?.end('\n'));

  return {
    port: portReader(child.stdio[3] as Readable),
    ended: ending.signal,
    [Symbol.asyncDispose]() {
      // Asked politely, workerd waits for every socket. All that was acknowledged is on disk.
      child.kill('SIGKILL');
      return exited;
    },
  };
}

function portReader(reports: Readable): Workerd['port'] {
  const lines = createInterface(reports)[Symbol.asyncIterator]();
  const ports: Record<string, number> = {};
  return async (wanted) => {
    while (!ports[wanted]) {
      const { done, value } = await lines.next();
      if (done) throw new ServerError('workerd stopped before it could listen.');
      const { event, socket, port } = JSON.parse(value);
      if (event === 'listen') ports[socket] = port;
    }
    return ports[wanted];
  };
}
