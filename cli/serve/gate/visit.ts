import type { IncomingMessage } from 'node:http';
import type { InTurn } from './turns.ts';

/** A request on its way through the gate. */
export interface Visit {
  readonly request: IncomingMessage;
  /** Whom it is counted against. */
  readonly address: string;
  readonly inTurn: InTurn;
  /** workerd's port on loopback, once it is listening. */
  readonly port: Promise<number>;
}
