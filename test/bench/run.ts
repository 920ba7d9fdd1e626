// The comparison with other frameworks, or with `--check` every benchmark that has required targets.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const flags = process.argv.slice(2);
const names = flags.includes('--check') ? ['compare', 'page', 'tournament', 'cost'] : ['compare'];
const failed = names.filter((name) => {
  const script = join(import.meta.dirname, `${name}.ts`);
  return spawnSync(process.execPath, [script, ...flags], { stdio: 'inherit' }).status !== 0;
});
if (failed.length > 0) console.error(`\nFailed: ${failed.join(', ')}`);
process.exitCode = failed.length > 0 ? 1 : 0;
