import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { authority } from './config.ts';
import { startWorkerd } from './workerd.ts';

export interface ServeFlags {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly limitScale: number;
}

export async function serve({ port, host, data, limitScale }: ServeFlags): Promise<number> {
  const dataDir = resolve(data);
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const settings = { idKey: idKeyIn(dataDir), outages: [], limitScale };
  const running = await startWorkerd(dataDir, { host, port, settings });
  console.log(`Tableside is at http://${authority(host, running.port)}`);
  console.log(`Its data is in ${dataDir}`);

  let isStopping = false;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => {
      isStopping = true;
      // Asked politely, workerd waits for every socket. All that was acknowledged is on disk.
      running.process.kill('SIGKILL');
    });
  }
  await once(running.process, 'exit');
  return isStopping ? 0 : 1;
}

function idKeyIn(dataDir: string): string {
  const path = join(dataDir, 'id-key');
  if (!existsSync(path))
    writeFileSync(path, randomBytes(32).toString('hex'), { mode: 0o600, flush: true });
  return readFileSync(path, 'utf8');
}
