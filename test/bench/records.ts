// Times `tableside inspect` and the study board on large generated files.
import { spawnSync } from 'node:child_process';
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { LARGE_FILES } from '../support/large-records.ts';
import { CLI } from '../support/server.ts';
import { now, printMachine, printTable, timed } from './support/figures.ts';
import { QUIET_CHROMIUM } from './support/phone.ts';
import { launch, limitRun, newFolder, peakMegabytesOf } from './support/processes.ts';

const MB = 2 ** 20;
const PLAYER = 'Player 4242 of';
const FILES = [
  ['library.lib', 100],
  ['database.rif', 100],
  ['collection.sgf', 100],
  ['faulty.sgf', 5],
  ['too-large.lib', 300],
];
const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function inspect(path) {
  const command = ['--import', REPORT_PEAK, CLI, 'inspect', '--json', '--player', PLAYER, path];
  const startedAt = now();
  const run = spawnSync(process.execPath, command, { stdio: ['ignore', 'ignore', 'pipe'] });
  return {
    'inspect, s': (now() - startedAt) / 1000,
    'Its peak, MB': Number(String(run.stderr).trim().split('\n').at(-1)) / 1024,
  };
}

async function study(origin, path) {
  // A profile on disk, since a private window keeps its storage in memory.
  const context = await chromium.launchPersistentContext(newFolder(), QUIET_CHROMIUM);
  context.setDefaultTimeout(120_000);
  const page = await context.newPage();
  await page.goto(`${origin}/study`);
  await page.getByRole('button', { name: 'Open' }).click();
  const openMs = await timed(async () => {
    await page.getByLabel('Choose a file').setInputFiles(path);
    await page.locator('.study-tree button, .study-problem').first().waitFor();
  });
  const search = page.getByRole('searchbox');
  const searchMs = (await search.isVisible()) ? await timed(() => search.fill(PLAYER)) : '';

  const devtools = await context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const tabs = processInfo.filter(({ type }) => type === 'renderer');
  const peak = Math.max(...tabs.map(({ id }) => peakMegabytesOf(id)));
  await context.close();
  return { 'Study board, s': openMs / 1000, 'Search, ms': searchMs, 'Tab’s peak, MB': peak };
}

limitRun(10);
printMachine();
const server = await launch(process.execPath, [CLI, 'serve', '--port', '0', '--data', newFolder()]);
const wanted = process.argv.slice(2);
const rows = [];
for (const [name, megabytes] of FILES) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const path = join(newFolder(), name);
  writeFileSync(path, LARGE_FILES[name]?.(megabytes * MB) ?? '');
  if (!LARGE_FILES[name]) truncateSync(path, megabytes * MB);
  rows.push({ File: name, MB: megabytes, ...inspect(path), ...(await study(server.origin, path)) });
}
await server.kill();
printTable('Opening a file, and finding one player’s games', rows);
