import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { apiAt } from './api.ts';
import { emptyFolder } from './folder.ts';
import { startServer } from './server.ts';

/** A server for one test, with the HTTP interface to it. */
export async function serve(options) {
  const server = await startServer(options);
  onTestFinished(server.stop);
  const api = apiAt(server.origin);
  async function health() {
    const { status, body } = await api.call('GET', '/health');
    return body.error?.code ?? status;
  }
  return { server, ...api, health };
}

/** A wall clock that can be set, for the processes that are started with `env`. */
export function settableClock() {
  const folder = emptyFolder();
  const [library, file] = [join(folder, 'shim.so'), join(folder, 'shift')];
  execFileSync('cc', [
    '-shared',
    '-fPIC',
    '-o',
    library,
    join(import.meta.dirname, 'clock-shim.c'),
  ]);
  writeFileSync(file, Int32Array.of(0));
  return {
    env: { LD_PRELOAD: library, CLOCK_SHIFT_FILE: file },
    setAheadBy: (seconds) => writeFileSync(file, Int32Array.of(seconds), { flag: 'r+' }),
  };
}
