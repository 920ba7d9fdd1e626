import { once } from 'node:events';
import { type AddressInfo, isIPv6, type Server } from 'node:net';
import { ServerError } from '../server-error.ts';
import { retryWhileTaken } from './retry.ts';

/** A crowd arrives all at once. The system takes this or its own limit, whichever is lower. */
const BACKLOG = 4096;

export function authority(host: string, port: number): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Where a program on this machine reaches a server that listens on an address. */
export function localOrigin({ address, port }: AddressInfo): string {
  return `http://${authority({ '0.0.0.0': '127.0.0.1', '::': '::1' }[address] ?? address, port)}`;
}

/** Starts a server listening, or explains in a line why it cannot. */
export async function listen(server: Server, host: string, port: number): Promise<AddressInfo> {
  return retryWhileTaken(async () => {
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
    throw new ServerError(explanations[code ?? ''] ?? `Cannot listen on ${host}: ${message}`);
  });
}
