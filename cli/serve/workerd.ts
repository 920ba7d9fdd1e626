import { type ChildProcess, spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { Failure } from '../failure.ts';
import { type Setup, workerdConfig } from './config.ts';

const require = createRequire(import.meta.url);
const dist = join(require.resolve('tableside/package.json'), '../dist');

export interface Running {
  readonly process: ChildProcess;
  /** The port in use, which the system chooses if 0 was asked for. */
  readonly port: number;
}

/** Starts the built Worker on workerd, and resolves once it listens. */
export async function startWorkerd(dataDir: string, setup: Setup): Promise<Running> {
  const configPath = join(dataDir, 'workerd.capnp');
  writeFileSync(configPath, workerdConfig(setup), { mode: 0o600 });
  const binary: string = require('workerd').default;
  const child = spawn(
    binary,
    [
      'serve',
      configPath,
      `--import-path=${join(dist, 'worker')}`,
      `--directory-path=files=${join(dist, 'web')}`,
      `--directory-path=data=${dataDir}`,
      '--control-fd=3',
    ],
    { stdio: ['ignore', 'inherit', 'inherit', 'pipe'] },
  );
  const control = child.stdio[3];
  if (control instanceof Readable) {
    for await (const line of createInterface(control)) {
      const message = JSON.parse(line);
      if (message.event === 'listen') return { process: child, port: message.port };
    }
  }
  throw new Failure('workerd stopped before it could listen.');
}
