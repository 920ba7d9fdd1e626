import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { renderUnicodeCompact } from 'uqr';
import { Failure } from '../failure.ts';
import { authority, reachableAt, tryAddress } from './address.ts';
import { writeConfig } from './config.ts';
import type { ServeFlags } from './flags.ts';
import { idKeyIn, makeFolder } from './folder.ts';
import { lockFolder } from './lock.ts';
import { stopWithNpm } from './npm.ts';
import { recordOutage, startHeartbeat } from './outages.ts';
import { type Launch, socketCapacity, startWorkerd } from './workerd.ts';

const THIS_MACHINE_ONLY = ['127.0.0.1', '::1'];

/** Serves until a signal ends it. */
export async function serve(flags: ServeFlags): Promise<void> {
  const folder = resolve(flags.data);
  const launch = await prepare(folder, flags).catch((error) => {
    const reason = getSystemErrorMap().get(error.errno)?.[1];
    if (!reason) throw error;
    throw new Failure(`Cannot keep data in ${folder}: ${reason}. Choose a folder with --data.`);
  });
  const stop = new AbortController();
  stopWithNpm(() => stop.abort());
  let workerd = await startWorkerd(launch, stop.signal);
  const { port } = workerd;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());
  startHeartbeat(folder);
  announce({ ...launch, port }, flags.origin);

  // A flood of bare connections can do this, since workerd cannot be told to refuse them.
  while (await workerd.crashed) {
    console.error('workerd crashed, and is being started again.');
    workerd = await startWorkerd({ ...launch, port }, stop.signal);
  }
  if (!stop.signal.aborted) throw new Failure('workerd was stopped from outside.');
}

function announce({ folder, ip: listeningOn, port }: Launch, origin: string | undefined): void {
  const ip = reachableAt(listeningOn, networkInterfaces());
  const url = `http://${authority(ip, port)}`;
  console.log(`Tableside is at ${url}\nIts data is in ${folder}`);
  if (origin) console.log(`Its links lead to ${origin}`);
  else if (THIS_MACHINE_ONLY.includes(ip)) console.log('To let phones join, add --host 0.0.0.0');
  else console.log(`Scan to join:\n${qrCode(url)}`);
}

async function prepare(folder: string, flags: ServeFlags): Promise<Launch> {
  const { host, port, origin, proxyHeader, limitScale } = flags;
  makeFolder(folder);
  await lockFolder(folder);
  const ip = await tryAddress(host, port);
  const config = writeConfig(folder, {
    idKey: idKeyIn(folder),
    maxSockets: socketCapacity(),
    outages: recordOutage(folder, Date.now()),
    origin,
    proxyHeader,
    limitScale,
  });
  return { folder, config, ip, port };
}

/** Drawn in white on black whatever the terminal's theme, since few cameras read a negative. */
function qrCode(url: string): string {
  const picture = renderUnicodeCompact(url, { border: 2 });
  return process.stdout.isTTY ? picture.replace(/^.+$/gm, '\x1b[97;40m$&\x1b[0m') : picture;
}
