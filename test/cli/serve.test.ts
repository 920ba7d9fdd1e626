import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, globSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { describe, expect, onTestFinished, test } from 'vitest';
import { reachableAt } from '../../cli/serve/address.ts';
import { apiAt } from '../support/api.ts';
import { openAt } from '../support/dial.ts';
import { emptyFolder } from '../support/folder.ts';
import { CLI, startServer } from '../support/server.ts';

async function running(options) {
  const server = await startServer(options);
  onTestFinished(server.stop);
  return server;
}

/** Runs a `serve` that should fail, and returns its exit code and all that it printed. */
function failure(...flags) {
  return new Promise((resolve) => {
    const args = [CLI, 'serve', '--port', '0', ...flags];
    execFile(process.execPath, args, { timeout: 30_000 }, (error, out, err) =>
      resolve([error?.code, out + err]),
    );
  });
}

describe('serve', () => {
  test.each([
    ['SIGINT', 0],
    ['SIGTERM', 0],
    ['SIGHUP', 0],
    ['SIGKILL', null],
  ])('leaves no workerd behind after %s', async (signal, code) => {
    const server = await running();
    const made = await apiAt(server.origin).table({ game: 'pig' });
    (await openAt(server, made)).socket.pause();
    expect(await server.signal(signal)).toBe(code);
    expect(server.output).not.toContain('error');
    const logs = globSync(join(server.data, '*/*-{wal,shm}'));
    expect(logs.length === 0).toBe(code === 0);
    await expect(fetch(server.origin)).rejects.toThrow();
  });

  test.each([
    ['npm start', 'SIGTERM'],
    ['npm start', 'SIGKILL'],
    ['npx', 'SIGTERM'],
  ])('ends when `%s` gets %s', async (way, signal) => {
    const project = emptyFolder();
    const bin = join(project, 'node_modules/.bin');
    mkdirSync(bin, { recursive: true });
    writeFileSync(join(bin, 'tableside'), `#!/bin/sh\nexec node "${CLI}" "$@"`, { mode: 0o755 });
    const flags = ['--', '--port', '0', '--data', join(project, 'data')];
    const npm =
      way === 'npx'
        ? spawn('npm', ['exec', '--offline', '--no', 'tableside', ...flags], { cwd: project })
        : spawn('npm', ['start', '--silent', '--ignore-scripts', ...flags]);
    const [origin] = /http:\S+/.exec(await once(npm.stdout, 'data'));
    npm.kill(signal);
    await once(npm, 'close');
    await expect(fetch(origin)).rejects.toThrow();
  });

  test('starts again at once after a kill -9 of the command alone', async () => {
    const server = await running();
    const made = await apiAt(server.origin).table({ game: 'pig' }, ['Ada']);
    process.kill(server.pid(), 'SIGKILL');
    await server.restart();
    expect((await made.view()).seats[0].name).toBe('Ada');
  });

  test.each(['SIGKILL', 'SIGTERM', 'SIGINT', 'SIGUSR2'])(
    'starts workerd again after %s',
    async (signal) => {
      const server = await running();
      const made = await apiAt(server.origin).table({ game: 'pig' }, ['Ada']);
      const talk = await openAt(server, made);
      process.kill(server.workerdPid(), signal);
      await expect.poll(() => server.output).toContain('started again');
      await expect.poll(() => talk.isClosed).toBe(true);
      expect((await (await openAt(server, made)).hello()).view.seats[0].name).toBe('Ada');
    },
  );

  test('refuses a folder or a port that is in use, and leaves the first server alone', async () => {
    const { data, origin } = await running();
    const { port } = new URL(origin);
    const [folderTaken, portTaken] = await Promise.all([
      failure('--data', `${data}/tables/..`),
      failure('--data', emptyFolder(), '--port', port),
    ]);
    expect(folderTaken).toEqual([1, expect.stringMatching(/^Another Tableside server .*\n$/)]);
    expect(portTaken).toEqual([1, expect.stringMatching(`^Port ${port} is in use.*\n$`)]);
    expect((await fetch(`${origin}/api/health`)).status).toBe(200);
  });

  test('explains in one line a folder that it cannot write', async () => {
    const file = join(emptyFolder(), 'file');
    writeFileSync(file, '');
    for (const data of [file, join(file, 'data'), '/proc/tableside/data']) {
      expect(await failure('--data', data)).toEqual([
        1,
        expect.stringMatching(`^Cannot keep data in ${data}: .*\n$`),
      ]);
    }
  });

  test.each([
    ['--port', '70000'],
    ['--origin', 'example.org'],
    ['--origin', 'https://example.org/games'],
    ['--proxy-header', 'X-Real-IP:'],
  ])('takes %s %s for bad usage', async (...flag) => {
    expect(await failure(...flag)).toEqual([2, expect.stringContaining(flag[0])]);
  });

  test('prints a QR code of the address that it was given', async () => {
    const server = await running({ flags: ['--host', '127.0.0.2'] });
    expect(server.origin).toMatch(/^http:\/\/127\.0\.0\.2:/);
    await expect
      .poll(() => server.output)
      .toContain(renderUnicodeCompact(server.origin, { border: 2 }));
  });

  test("keeps its data in the user's own folder, and says where", async () => {
    const home = join(emptyFolder(), 'Zoë "at" home');
    const child = spawn(process.execPath, [CLI, '--port', '0'], { env: { HOME: home } });
    const [printed] = await once(child.stdout, 'data');
    child.kill();
    await once(child, 'close');
    const [, folder] = /Its data is in (.*)/.exec(printed);
    expect([folder.startsWith(home), existsSync(join(folder, 'heartbeat'))]).toEqual([true, true]);
  });
});

describe('the address for a LAN', () => {
  const on = (address, family = 'IPv4') => [{ address, family, internal: address === '127.0.0.1' }];
  const lo = on('127.0.0.1');

  test.each([
    [{ lo, docker0: on('172.17.0.1'), wlan0: on('192.168.1.20') }, '192.168.1.20'],
    [{ lo, utun3: on('10.8.0.2'), en0: on('198.51.100.4') }, '198.51.100.4'],
    [{ lo, eth0: on('198.51.100.4'), eth1: on('10.0.0.7') }, '10.0.0.7'],
    [{ lo, eth0: on('169.254.3.3'), wlan0: on('fe80::1', 'IPv6') }, '127.0.0.1'],
  ])('among %j is %s', (interfaces, address) => {
    expect(reachableAt('0.0.0.0', interfaces)).toBe(address);
    expect(reachableAt('10.1.1.1', interfaces)).toBe('10.1.1.1');
  });
});
