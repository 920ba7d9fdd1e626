import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { authority } from '../../server/proxy/listen.ts';
import { runServer, type ServerOptions } from '../../server/server.ts';
import { ServerError } from '../../server/server-error.ts';
import { Failure } from '../failure.ts';
import { reachableAt } from './address.ts';
import { stopWithNpm } from './npm.ts';

const THIS_MACHINE_ONLY = ['127.0.0.1', '::1'];

/** Serves until a signal ends it. */
export async function serve(flags: ServerOptions): Promise<void> {
  const data = resolve(flags.data);
  const stop = new AbortController();
  stopWithNpm(() => process.kill(process.pid, 'SIGTERM'));
  try {
    await runServer({ ...flags, data }, stop.signal, (address) => {
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());
      announce(data, address, flags.origin);
    });
  } catch (error) {
    throw error instanceof ServerError ? new Failure(error.message) : error;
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

/** Drawn in white on black whatever the terminal's theme, since few cameras read a negative. */
function qrCode(url: string): string {
  const picture = renderUnicodeCompact(url, { border: 2 });
  return process.stdout.isTTY ? picture.replace(/^.+$/gm, '\x1b[97;40m$&\x1b[0m') : picture;
}
