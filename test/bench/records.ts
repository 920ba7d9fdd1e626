// Times `tableside inspect` and the study board on generated files of 100 MB.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LARGE_FILES } from '../support/large-records.ts';
import { now, printMachine, printTable } from './support/figures.ts';

const BYTES = 100 * 2 ** 20;
const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

async function inspect(...args) {
  const command = ['--import', REPORT_PEAK, 'dist/cli/main.js', 'inspect', '--json', ...args];
  const startedAt = now();
  const run = spawnSync(process.execPath, command, { stdio: ['ignore', 'ignore', 'pipe'] });
  return [(now() - startedAt) / 1000, Number(String(run.stderr).trim().split('\n').at(-1)) / 1024];
}

printMachine();
const folder = mkdtempSync(join(tmpdir(), 'tableside-records-'));
const wanted = process.argv.slice(2);
const rows = [];
for (const [name, make] of Object.entries(LARGE_FILES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const path = join(folder, name);
  writeFileSync(path, make(BYTES));
  const [seconds, peak] = await inspect('--player', 'Player 77 of', path);
  rows.push({ File: name, 'inspect --player, s': seconds, 'Peak, MB': peak });
}
rmSync(folder, { recursive: true });
printTable('Files of 100 MB', rows);
