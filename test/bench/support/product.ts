import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HALL, service, writeConfig } from '../../../cli/serve/config.ts';
import { CLI } from '../../support/server.ts';
import { launch, newFolder } from './processes.ts';
import { launchWorkerd } from './workerd.ts';

const ROOT = join(import.meta.dirname, '../../..');
const LIFTED = 100_000;
const TABLES = { binding: 'TABLES', className: 'TableObject', key: 'tables' };

/** The built product as its users start it, but for the rate limits. */
export function launchProduct(data = newFolder(), { limitScale = LIFTED } = {}) {
  const flags = ['--port', '0', '--data', data, '--limit-scale', String(limitScale)];
  return launch(process.execPath, [CLI, 'serve', ...flags]);
}

/** A Worker on workerd alone, with an object for each table and hibernating sockets, as on Cloudflare. */
export function launchWithoutGate(data = newFolder(), entry = join(ROOT, 'worker/index.ts')) {
  const program = service({ outages: [], limitScale: LIFTED });
  const objects = program.objects.map((one) => (one === HALL ? TABLES : one));
  const config = writeConfig(data, { ...program, objects });
  return launchWorkerd(readFileSync(config), entry, { data, files: join(ROOT, 'dist/web') });
}
