import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const CLI = join(import.meta.dirname, '../../dist/cli/main.js');

/**
 * Runs the built product as `tableside serve` does, on a free port and a data folder of its own.
 * `ulimit` holds arguments for the shell command of that name.
 */
export async function startServer({
  flags = ['--limit-scale', '1000'],
  data = undefined,
  ulimit = undefined,
  env = {},
} = {}) {
  const folder = data ?? mkdtempSync(join(tmpdir(), 'tableside-'));
  let child = null;
  let port = 0;

  const server = {
    origin: '',
    data: folder,
    ulimit,
    /** All that it has printed, over all restarts. */
    output: '',
    pid: () => child.pid,
    workerdPid: () =>
      Number(execFileSync('pgrep', ['-P', String(child.pid)], { encoding: 'utf8' })),

    /** Starts it again, on the same port and data. */
    async restart() {
      const args = [CLI, 'serve', '--port', String(port), '--data', folder, ...flags];
      // A process group of its own lets `kill` reach workerd too.
      const [program, ...before] = server.ulimit
        ? ['/bin/sh', '-c', `ulimit ${server.ulimit} && exec "$@"`, 'sh', process.execPath]
        : [process.execPath];
      child = spawn(program, [...before, ...args], {
        detached: true,
        env: { ...process.env, ...env },
        stdio: ['ignore', 'pipe', 'pipe'],
      });
      server.origin = await new Promise((resolve, reject) => {
        let printed = '';
        for (const stream of [child.stdout, child.stderr]) {
          stream.on('data', (chunk) => {
            printed += chunk;
            server.output += chunk;
            const address = /http:\/\/\S+:\d+(?=\s)/.exec(printed);
            if (address) resolve(address[0]);
          });
        }
        child.once('close', () => reject(new Error(`The server stopped: ${printed}`)));
      });
      port = Number(new URL(server.origin).port);
    },

    /** `kill -9`, of the command and of workerd. */
    async kill() {
      if (child.exitCode !== null || child.signalCode !== null) return;
      process.kill(-child.pid, 'SIGKILL');
      await once(child, 'close');
    },

    /** Signals the command alone. Resolves once nothing holds its output open, workerd included. */
    async signal(name) {
      child.kill(name);
      const [code] = await once(child, 'close');
      return code;
    },

    async stop() {
      await server.kill();
      if (!data) rmSync(folder, { recursive: true, force: true });
    },
  };
  await server.restart();
  return server;
}

/** Has a running server's writes fail as on a full disk, or go through again. */
export function setDiskFull(server, isFull) {
  for (const pid of [server.pid(), server.workerdPid()]) {
    execFileSync('prlimit', ['--pid', String(pid), `--fsize=${isFull ? 1000 : 'unlimited'}:`]);
  }
}
