import { CLI } from '../../support/server.ts';
import { launch, newFolder } from './processes.ts';

/** The built product as its users start it, but for the rate limits. */
export function launchProduct(data = newFolder()) {
  const flags = ['--port', '0', '--data', data, '--limit-scale', '100000'];
  return launch(process.execPath, [CLI, 'serve', ...flags]);
}
