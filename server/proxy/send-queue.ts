/** Up to this many are served at once. They are players, or too few to hold anyone up. */
const FEW = 16;

/** The count is on the client itself, since a map would add a tenth to what a crowd costs. */
export interface Queuing {
  queuedSends: number;
}

/**
 * Serves crowds one group to a turn of the event loop, over all objects, so that a player's frame
 * waits for one group at most. Each client is still served in order.
 */
export class SendQueue {
  readonly #queue: (() => void)[] = [];

  run<Client extends Queuing>(clients: readonly Client[], serve: (client: Client) => void): void {
    if (clients.length <= FEW && clients.every(({ queuedSends }) => queuedSends === 0)) {
      for (const client of clients) serve(client);
      return;
    }
    for (const client of clients) client.queuedSends++;
    const job = (): void => {
      for (const client of clients) {
        client.queuedSends--;
        serve(client);
      }
    };
    if (this.#queue.push(job) === 1) setImmediate(() => this.#runNext());
  }

  #runNext(): void {
    const job = this.#queue.shift();
    if (this.#queue.length > 0) setImmediate(() => this.#runNext());
    job?.();
  }
}
