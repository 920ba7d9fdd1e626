import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { renderUnicodeCompact } from 'uqr';
import { Failure } from '../failure.ts';
import { authority, listen, reachableAt } from './address.ts';
import { service, writeConfig } from './config.ts';
import type { ServeFlags } from './flags.ts';
import { makeFolder } from './folder.ts';
import { createGate } from './gate/gate.ts';
import { keepHallRunning } from './hall.ts';
import { lockFolder } from './lock.ts';
import { stopWithNpm } from './npm.ts';
import { recordOutage, startHeartbeat } from './outages.ts';
import { upgradeFolder } from './upgrade.ts';
import { startWorkerd } from './workerd.ts';

const THIS_MACHINE_ONLY = ['127.0.0.1', '::1'];

/** Serves until a signal ends it. */
export async function serve(flags: ServeFlags): Promise<void> {
  const folder = resolve(flags.data);
  const config = await prepare(folder, flags).catch((error) => {
    const reason = getSystemErrorMap().get(error.errno)?.[1];
    if (!reason) throw error;
    throw new Failure(`Cannot keep data in ${folder}: ${reason}. Choose a folder with --data.`);
  });
  const stop = new AbortController();
  const gate = createGate(flags, () => workerd.port, stop.signal);
  // The port comes first, since clocks run as soon as workerd does.
  const address = await listen(gate, flags.host, flags.port);
  let workerd = startWorkerd(folder, config, stop.signal);
  stopWithNpm(() => stop.abort());
  try {
    await workerd.port;
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());
    startHeartbeat(folder);
    keepHallRunning(() => workerd.port);
    announce(folder, address, flags.origin);

    while (await workerd.crashed) {
      console.error('workerd crashed, and is being started again.');
      workerd = startWorkerd(folder, config, stop.signal);
      await workerd.port;
    }
    if (!stop.signal.aborted) throw new Failure('workerd was stopped from outside.');
  } finally {
    stop.abort();
  }
}

function announce(
  folder: string,
  { address, port }: AddressInfo,
  origin: string | undefined,
): void {
  const ip = reachableAt(address, networkInterfaces());
  const url = `http://${authority(ip, port)}`;
  console.log(`Tableside is at ${url}\nIts data is in ${folder}`);
  if (origin) console.log(`Its links lead to ${origin}`);
  else if (THIS_MACHINE_ONLY.includes(ip)) console.log('To let phones join, add --host 0.0.0.0');
  else console.log(`Scan to join:\n${qrCode(url)}`);
}

/** Takes the folder for this server, and returns the path of workerd's configuration in it. */
async function prepare(folder: string, { origin, limitScale }: ServeFlags): Promise<string> {
  makeFolder(folder);
  await lockFolder(folder);
  await upgradeFolder(folder);
  const outages = recordOutage(folder, Date.now());
  return writeConfig(folder, service({ outages, origin, limitScale }));
}

/** Drawn in white on black whatever the terminal's theme, since few cameras read a negative. */
function qrCode(url: string): string {
  const picture = renderUnicodeCompact(url, { border: 2 });
  return process.stdout.isTTY ? picture.replace(/^.+$/gm, '\x1b[97;40m$&\x1b[0m') : picture;
}
