// Installs the last commit as users do, in empty folders, and checks that it serves a table.
// It needs the npm registry, which is why `npm test` makes do with `tarball.test.ts`.
//
//   npm run test:install
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { apiAt } from '../support/api.ts';

const checkout = resolve(import.meta.dirname, '../..');
const scratch = mkdtempSync(join(tmpdir(), 'tableside-install-'));
// Without what `npm run` adds, so that nothing of this checkout can stand in for a missing part.
const path = process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(checkout));
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([key]) => !/^npm_[^c]|^npm_command|prefix$/.test(key)),
  ),
  PATH: path.join(delimiter),
};

function run(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, env, encoding: 'utf8' }).trim();
}

async function checkServes(label, cwd, program, ...args) {
  const flags = ['--port', '0', '--data', join(scratch, `data of ${label}`)];
  const stdio = ['ignore', 'pipe', 'inherit'];
  const child = spawn(program, [...args, ...flags], { cwd, env, stdio, detached: true });
  const closed = once(child, 'close');
  for await (const line of createInterface(child.stdout)) {
    const origin = /http:\S+/.exec(line)?.[0];
    if (!origin) continue;
    try {
      const table = await apiAt(origin).table({ game: 'pig' }, ['Ann', 'Bob']);
      assert.equal((await table.play('roll')).match.ply, 1);
      const [, script] = /src="(\/assets\/[^"]+)"/.exec(await (await fetch(table.url)).text());
      assert.equal((await fetch(origin + script)).status, 200);
      console.log(`${label}: serves on Node ${run(cwd, 'node', '--version')}`);
      return;
    } finally {
      process.kill(-child.pid);
      child.stdout.resume();
      await closed;
    }
  }
  assert.fail(`${label}: no address was printed`);
}

async function checkInstalls(label, spec) {
  const folder = join(scratch, label);
  mkdirSync(folder);
  run(folder, 'npm', 'install', '--prefix', folder, spec);
  const installed = readdirSync(join(folder, 'node_modules')).filter((name) => name[0] !== '.');
  assert.deepEqual(installed, ['@cloudflare', 'tableside', 'valibot', 'workerd']);
  await checkServes(label, folder, 'npx', '--no', '--', 'tableside');
}

try {
  const clone = join(scratch, 'fresh clone');
  run(scratch, 'git', 'clone', '--quiet', checkout, clone);
  await checkServes('clone', clone, 'npm', 'start', '--');
  await checkInstalls('tarball', join(clone, run(clone, 'npm', 'pack', '--silent')));
  await checkInstalls('git', `git+${pathToFileURL(checkout)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
