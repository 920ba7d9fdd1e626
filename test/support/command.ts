import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { apiAt } from './api.ts';
import { CLI, startServer } from './server.ts';

/** A server, a scratch folder and ways to run programs, all cleared away after the file's tests. */
export function useCommand({ serve = true } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tableside-command-'));
  const children = [];

  /** Starts Node with these arguments. `ended` resolves to the run once it has exited. */
  function node(args, env = {}) {
    const child = spawn(process.execPath, args, {
      env: { ...process.env, XDG_STATE_HOME: folder, ...env },
    });
    children.push(child);
    const run = {
      child,
      out: '',
      err: '',
      code: null,
      type: (...lines) => child.stdin.write(lines.map((line) => `${line}\n`).join('')),
      sees: (text) => expect.poll(() => run.out + run.err).toContain(text),
      ended: once(child, 'close').then(([code]) => Object.assign(run, { code })),
    };
    child.stdout.setEncoding('utf8').on('data', (text) => {
      run.out += text;
    });
    child.stderr.setEncoding('utf8').on('data', (text) => {
      run.err += text;
    });
    return run;
  }

  const kit = {
    folder,
    server: undefined,
    api: undefined,
    node,
    start: (args, env = {}) => node([CLI, ...args], env),
    /** Runs `tableside` to its end on the given input. */
    run(args, input = '', env = {}) {
      const run = kit.start(args, env);
      run.child.stdin.on('error', () => {}).end(input);
      return run.ended;
    },
    /** A table with `link`, its invitation link. */
    async table(settings, names = []) {
      const table = await kit.api.table(settings, names);
      return Object.assign(table, { link: `${table.url}#${table.invite}` });
    },
  };

  beforeAll(async () => {
    if (!serve) return;
    kit.server = await startServer();
    kit.api = apiAt(kit.server.origin);
  });
  afterEach(() => {
    for (const child of children.splice(0)) child.kill('SIGKILL');
  });
  afterAll(async () => {
    await kit.server?.stop();
    rmSync(folder, { recursive: true, force: true });
  });
  return kit;
}
