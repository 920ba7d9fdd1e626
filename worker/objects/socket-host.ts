import { tell } from '../../core/room/guest.ts';
import type { Peer, Scheduler } from '../../core/room/ports.ts';
import { refuse } from '../../core/table/refusals.ts';
import { logError } from '../log.ts';

/** A room or a relay, as its sockets see it. */
export interface SocketHost {
  connect(peer: Peer, hashes?: readonly string[] | null): void;
  receive(peer: Peer, data: string | ArrayBuffer): void;
  disconnect(peer: Peer): void;
}

export const scheduler: Scheduler = {
  now: () => Date.now(),
  later: (delayMs, task) => void setTimeout(task, delayMs),
};

/** A handler that threw would leave the frame unanswered. */
export function deliver(
  host: SocketHost,
  tableId: string | undefined,
  peer: Peer,
  data: string | ArrayBuffer,
): void {
  try {
    host.receive(peer, data);
  } catch (error) {
    logError(tableId, error);
    tell(peer, { type: 'refused', ...refuse('server-error') });
  }
}
