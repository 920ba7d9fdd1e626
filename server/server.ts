import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { storageKey } from '../core/protocol/storage-key.ts';
import { capacityFor } from './capacity.ts';
import { copyIdOf, markAsRunning } from './data-folder/copy-id.ts';
import { makeFolder } from './data-folder/files.ts';
import { lockFolder } from './data-folder/lock.ts';
import { makeOperatorKey, readOperatorKey, saveAddress } from './data-folder/operator.ts';
import { migrateFolder, wakeMigrated } from './migration/migrate.ts';
import { listen, localOrigin } from './proxy/listen.ts';
import { createProxy } from './proxy/proxy.ts';
import { diskFailure, ServerError } from './server-error.ts';
import { Supervisor } from './supervisor.ts';
import { pagesVersion, readWranglerConfig, workerdConfig } from './workerd/config.ts';
import { saveConfig } from './workerd/process.ts';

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
  const { maxIdleObjects, alarmGapMs } = capacity;
  const wrangler = readWranglerConfig();
  try {
    makeFolder(folder);
    using _lock = lockFolder(folder);
    const proxy = createProxy(
      { capacity, proxyHeader, workerdPort: () => supervisor.port() },
      stop,
    );
    const supervisor = new Supervisor({
      folder,
      classFolders: Object.keys(wrangler.exports).map((name) => join(folder, storageKey(name))),
      operatorKey: readOperatorKey(folder) ?? makeOperatorKey(folder),
      alarmGapMs,
      metrics: proxy.metrics,
    });
    // The port comes first: a start that cannot have it is to change nothing.
    const address = await listen(proxy.server, options.host, options.port);
    await migrateFolder(folder);
    saveAddress(folder, localOrigin(address));
    const [copy, version] = [copyIdOf(folder), pagesVersion()];
    using _running = markAsRunning(folder);
    const settings = { isProxied: true, maxIdleObjects, origin, limitScale, copy, version };
    saveConfig(folder, workerdConfig(wrangler, settings));
    await supervisor.run(stop, () => {
      onReady(address);
      void supervisor.port().then((port) => wakeMigrated(folder, port));
    });
  } catch (error) {
    const reason = diskFailure(error);
    throw new ServerError(`Cannot keep data in ${folder}: ${reason}. Choose a folder with --data.`);
  }
}
