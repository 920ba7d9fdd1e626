import type { NetworkInterfaceInfo } from 'node:os';

const EVERY_INTERFACE = ['0.0.0.0', '::'];
/** Bridges and tunnels, which the phones in the room cannot reach. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|vmware|virtualbox|u?tun|tap|wg|tail|zt)/i;
const PRIVATE = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\./;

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
