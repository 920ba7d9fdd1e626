import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { InTurn } from './turns.ts';

/** A request on its way through the gate. */
export interface Visit {
  readonly request: IncomingMessage;
  readonly connection: Socket;
  /** Whom it is counted against. */
  readonly address: string;
  /** That address's line for workerd. */
  readonly inTurn: InTurn;
  /** workerd's port on loopback, once it is listening. */
  workerdPort(): Promise<number>;
}

/** The port to ask for a client. One that has given up waiting must not hold up those behind it. */
export function portFor({ connection, workerdPort }: Visit): Promise<number> {
  if (!connection.readable) throw new Error('The client has left');
  return workerdPort();
}
