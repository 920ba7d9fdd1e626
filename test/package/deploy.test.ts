import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { createTestHarness } from 'wrangler';
import { apiAt } from '../support/api.ts';
import { useCommand } from '../support/command.ts';

const FREE_PLAN_BYTES = 3_000_000;
const kit = useCommand({ serve: false });

test('the bundle that wrangler would upload serves the pages and plays a match', async () => {
  const outDir = join(kit.folder, 'upload');
  const wrangler = 'node_modules/wrangler/bin/wrangler.js';
  const dryRun = await kit.node([wrangler, 'deploy', '--dry-run', '--outdir', outDir]).ended;
  expect(dryRun).toMatchObject({ code: 0, err: '' });
  expect(gzipSync(readFileSync(join(outDir, 'index.js'))).length).toBeLessThan(FREE_PLAN_BYTES);

  const harness = createTestHarness({
    workers: [{ configPath: 'wrangler.toml', prebuiltWorkerDir: outDir }],
  });
  onTestFinished(() => harness.close());
  const { origin } = (await harness.listen()).url;
  const table = await apiAt(origin).table({ game: 'three-dice', options: { rounds: 2 } }, ['Ann']);

  const page = await (await fetch(table.url)).text();
  expect(page).toContain('id="first-view"');
  const script = await fetch(origin + /src="(\/assets\/[^"]+)"/.exec(page)[1]);
  expect(script.headers.get('content-type')).toContain('javascript');

  const bot = kit.start(['bot', `${table.url}#${table.invite}`]);
  for (const ply of [0, 2]) {
    await expect.poll(async () => (await table.view()).match?.ply).toBe(ply);
    await table.move(0, 'roll');
  }
  expect(await bot.ended).toMatchObject({ code: 0, out: expect.stringMatching(/won|tied/) });
  const verified = await kit.run(['verify', table.url]);
  expect(verified).toMatchObject({ code: 0, out: expect.stringContaining('4 throws') });
});
