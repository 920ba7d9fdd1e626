import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { apiAt } from '../support/api.ts';
import { useCommand } from '../support/command.ts';

const kit = useCommand({ serve: false });
const modules = join(kit.folder, 'node_modules');
const home = join(modules, 'tableside');

// Installs without a registry: the tarball, beside nothing but its declared dependencies.
beforeAll(() => {
  const pack = ['pack', '--ignore-scripts', '--silent', '--pack-destination', kit.folder];
  const tarball = join(kit.folder, String(execFileSync('npm', pack)).trim());
  mkdirSync(home, { recursive: true });
  execFileSync('tar', ['-xzf', tarball, '-C', home, '--strip-components=1']);
  for (const name of Object.keys(manifest.dependencies)) {
    symlinkSync(resolve('node_modules', name), join(modules, name));
  }
});

test('the package serves the product, and its example plays there', async () => {
  const main = join(home, manifest.bin.tableside);
  const server = kit.node([main, '--port', '0', '--data', join(kit.folder, 'data')]);
  try {
    await expect.poll(() => server.out).toMatch(/http:\S+\s/);
    const [origin] = /http:\S+/.exec(server.out);
    const table = await apiAt(origin).table({ game: 'pig', options: { target: 5 } });
    expect(await (await fetch(table.url)).text()).toContain('id="first-view"');
    const link = `${table.url}#${table.invite}`;
    const players = [[join(home, 'examples/random-bot.js')], [main, 'bot']];
    const runs = await Promise.all(players.map((args) => kit.node([...args, link]).ended));
    for (const run of runs) expect(run).toMatchObject({ code: 0, err: '' });
  } finally {
    server.child.kill();
    await server.ended;
  }
});

test('the engine is also a program of its own, named as Piskvork wants it', () => {
  const engine = join(home, manifest.bin['pbrain-tableside']);
  const input = 'START 15\r\nINFO max_node 100\r\nBEGIN\r\nEND\r\n';
  expect(String(execFileSync(process.execPath, [engine], { input }))).toBe('OK\n7,7\n');
});

test('the library has types, and bundles for a browser', async () => {
  const entry = join(kit.folder, 'user.mts');
  writeFileSync(
    entry,
    `import { isRefused, openTable } from 'tableside';
    const table = await openTable(location.href);
    if (!isRefused(table)) {
      const status: 'waiting' | 'playing' | 'finished' = table.standing().view.status;
      await table.send({ type: 'chat', text: status });
      // @ts-expect-error A command's fields are known.
      await table.send({ type: 'chat' });
    }`,
  );
  const flags = ['--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext'];
  const checked = await kit.node(['node_modules/typescript/bin/tsc', ...flags, entry]).ended;
  expect(checked).toMatchObject({ code: 0, out: '' });

  const { output } = await build({
    root: kit.folder,
    logLevel: 'silent',
    build: { write: false, rolldownOptions: { input: entry } },
  });
  expect(output[0].moduleIds.filter((id) => /browser-external/.test(id))).toEqual([]);
});
