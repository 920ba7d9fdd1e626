import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { Slot } from './quota.ts';
import type { Semaphore } from './semaphores.ts';

/** A request on its way through the proxy. */
export interface ClientRequest {
  readonly message: IncomingMessage;
  readonly connection: Socket;
  /** That of its connection. */
  readonly slot: Slot;
  /** Whom it is counted against. */
  readonly address: string;
  /** Limits what that address has in workerd's hands. */
  readonly semaphore: Semaphore;
  /** workerd's port on loopback, once it is listening. */
  workerdPort(): Promise<number>;
}

/** The port to ask for a client. One that has given up waiting must not hold up those behind it. */
export function portFor({ connection, workerdPort }: ClientRequest): Promise<number> {
  if (!connection.readable) throw new Error('The client has left');
  return workerdPort();
}
