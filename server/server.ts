import type { AddressInfo } from 'node:net';
import { getSystemErrorMap } from 'node:util';
import { capacityFor } from './capacity.ts';
import { makeFolder } from './data-folder/files.ts';
import { lockFolder } from './data-folder/lock.ts';
import { recordOutage, startHeartbeat } from './data-folder/outages.ts';
import { migrateFolder, wakeMigrated } from './migration/migrate.ts';
import { listen } from './proxy/listen.ts';
import { createProxy } from './proxy/proxy.ts';
import { StartError } from './start-error.ts';
import { readWranglerConfig, workerdConfig } from './workerd/config.ts';
import { saveConfig, startWorkerd } from './workerd/process.ts';

export interface ServerOptions {
  readonly port: number;
  readonly host: string;
  /** The data folder. */
  readonly data: string;
  readonly origin?: string;
  readonly proxyHeader?: string;
  readonly limitScale: number;
}

/** Runs the Worker on workerd, behind the proxy, until it is told to stop. */
export async function runServer(
  options: ServerOptions,
  stop: AbortSignal,
  onReady: (address: AddressInfo) => void,
): Promise<void> {
  const { data: folder, origin, limitScale, proxyHeader } = options;
  const capacity = capacityFor(limitScale);
  try {
    makeFolder(folder);
    await lockFolder(folder);
    await migrateFolder(folder);
    const outages = recordOutage(folder, Date.now());
    const { maxIdleObjects } = capacity;
    const settings = { isProxied: true, maxIdleObjects, outages, origin, limitScale };
    saveConfig(folder, workerdConfig(readWranglerConfig(), settings));
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    if (!reason) throw error;
    throw new StartError(`Cannot keep data in ${folder}: ${reason}. Choose a folder with --data.`);
  }

  const proxy = createProxy({ capacity, proxyHeader, workerdPort: () => workerd.port }, stop);
  // The port comes first, since clocks run as soon as workerd does.
  const address = await listen(proxy, options.host, options.port);
  let workerd = startWorkerd(folder, stop);
  await workerd.port;
  startHeartbeat(folder);
  onReady(address);
  void wakeMigrated(folder, await workerd.port);

  while (await workerd.crashed) {
    console.error('workerd crashed, and is being started again.');
    workerd = startWorkerd(folder, stop);
    await workerd.port;
  }
  if (!stop.aborted) throw new StartError('workerd was stopped from outside.');
}
