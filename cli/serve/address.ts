import { once } from 'node:events';
import { type AddressInfo, isIPv6, type Server } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { Failure } from '../failure.ts';
import { patiently } from './patiently.ts';

const EVERY_INTERFACE = ['0.0.0.0', '::'];
/** Bridges and tunnels, which the phones in the room cannot reach. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|vmware|virtualbox|u?tun|tap|wg|tail|zt)/i;
const PRIVATE = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\./;

export function authority(host: string, port: number): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** A crowd arrives all at once. The system takes this or its own limit, whichever is lower. */
const BACKLOG = 4096;

/** Starts a server listening, or explains in a line why it cannot. */
export async function listen(server: Server, host: string, port: number): Promise<AddressInfo> {
  return patiently(async () => {
    await once(server.listen({ host, port, backlog: BACKLOG }), 'listening');
    return server.address() as AddressInfo;
  }).catch(({ code, message }: NodeJS.ErrnoException) => {
    const notOurs = `${host} is not an address of this machine. --host 0.0.0.0 uses them all.`;
    const explanations: Record<string, string> = {
      EADDRINUSE: `Port ${port} is in use. Stop what runs there, or choose another with --port.`,
      EACCES: `This user may not listen on port ${port}. Choose another with --port.`,
      EADDRNOTAVAIL: notOurs,
      ENOTFOUND: notOurs,
    };
    throw new Failure(explanations[code ?? ''] ?? `Cannot listen on ${host}: ${message}`);
  });
}

/** The IP by which others most likely reach a server that listens on `ip`. */
export function reachableAt(ip: string, interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string {
  if (!EVERY_INTERFACE.includes(ip)) return ip;
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .filter(({ address }) => !address.startsWith('169.254.'))
      .map(({ address }) => ({
        address,
        doubt: 2 * Number(VIRTUAL.test(name)) + Number(!PRIVATE.test(address)),
      })),
  );
  return candidates.sort((a, b) => a.doubt - b.doubt)[0]?.address ?? '127.0.0.1';
}
