import { join } from 'node:path';
import { readWranglerConfig, workerdConfig } from '../../../server/workerd/config.ts';
import { CLI } from '../../support/server.ts';
import { launch, newFolder } from './processes.ts';
import { launchWorkerd } from './workerd.ts';

const ROOT = join(import.meta.dirname, '../../..');
const LIFTED = 100_000;

/** The built product as its users start it, but for the rate limits. */
export function launchProduct(data = newFolder(), { limitScale = LIFTED } = {}) {
  const flags = ['--port', '0', '--data', data, '--limit-scale', String(limitScale)];
  return launch(process.execPath, [CLI, 'serve', ...flags]);
}

/** The Worker on workerd alone, with hibernating sockets as on Cloudflare. */
export function launchWithoutProxy(data = newFolder(), entry = join(ROOT, 'worker/index.ts')) {
  const settings = {
    isProxied: false,
    maxIdleObjects: 1000,
    copy: '',
    version: '',
    limitScale: LIFTED,
  };
  const folders = { data, 'data-to-read': data, files: join(ROOT, 'dist/web') };
  return launchWorkerd(workerdConfig(readWranglerConfig(), settings), entry, folders);
}
