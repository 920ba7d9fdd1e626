import { CLI } from '../../support/server.ts';
import { launch, newFolder } from './processes.ts';

/** The built product as its users start it, but for the rate limits. */
export function launchProduct(data = newFolder(), { limitScale = 100_000 } = {}) {
  const flags = ['--port', '0', '--data', data, '--limit-scale', String(limitScale)];
  return launch(process.execPath, [CLI, 'serve', ...flags]);
}
