import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

if (process.platform !== 'linux') {
  throw new Error('The benchmarks read CPU time and memory from /proc, so they need Linux.');
}

const running = new Set();
const scratch = mkdtempSync(join(tmpdir(), 'tableside-bench-'));

process.once('SIGINT', () => process.exit(130));
process.once('SIGTERM', () => process.exit(143));
process.once('exit', () => {
  for (const child of running) process.kill(-child.pid, 'SIGKILL');
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});

/** Ends the run, and every server with it, if it is still going after this long. */
export function limitRun(minutes) {
  setTimeout(() => {
    console.error(`Stopped: the run took more than ${minutes} minutes.`);
    process.exit(1);
  }, minutes * 60_000).unref();
}

/** A folder that goes when the run ends. */
export function newFolder() {
  return mkdtempSync(join(scratch, 'data-'));
}

/** Starts a server, and resolves once it has printed the loopback port that it listens on. */
export async function launch(program, args) {
  const child = spawn(program, args, {
    detached: true,
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  running.add(child);
  const exited = once(child, 'exit').then(() => running.delete(child));
  for await (const line of createInterface(child.stdout)) {
    const port = /(?:127\.0\.0\.1|"port"):(\d+)/.exec(line)?.[1];
    if (!port) continue;
    child.stdout.resume();
    return {
      origin: `http://127.0.0.1:${port}`,
      cpuMs: () => sum(family(child.pid).map(cpuMsOf)),
      peakMegabytes: () => sum(family(child.pid).map(peakMegabytesOf)),
      /** `kill -9`, of the server and its children. */
      async kill() {
        if (running.has(child)) process.kill(-child.pid, 'SIGKILL');
        await exited;
      },
    };
  }
  throw new Error(`${args.join(' ')} stopped before it could listen`);
}

/** Runs a task on a server that nothing else uses. */
export async function onOwnServer(start, task) {
  const server = await start();
  const outcome = await task(server);
  await server.kill();
  return outcome;
}

function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

function readThreads(pid, file) {
  const folder = `/proc/${pid}/task`;
  return readdirSync(folder).map((thread) => readFileSync(join(folder, thread, file), 'utf8'));
}

function family(pid) {
  const children = readThreads(pid, 'children').join(' ').match(/\d+/g) ?? [];
  return [pid, ...children.flatMap(family)];
}

function cpuMsOf(pid) {
  return sum(readThreads(pid, 'schedstat').map((text) => Number.parseInt(text, 10))) / 1e6;
}

export function peakMegabytesOf(pid) {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
}
