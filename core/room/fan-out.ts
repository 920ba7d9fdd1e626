import { batched } from './batch.ts';
import type { Recipient, Scheduler } from './ports.ts';

/** Lets the write, and the players' frames that wait for it, go first, on a slow disk too. */
const HEAD_START_MS = 3;
/** About a millisecond's work, after which a player's next move gets its turn. */
const RECIPIENTS_AT_ONCE = 32;
/** How long each spectator lengthens the pause between two rounds. */
const REST_PER_RECIPIENT_MS = 0.1;

/** Frames on their way to all the spectators. */
interface Round {
  readonly frames: readonly string[];
  readonly unserved: Iterator<Recipient>;
}

/**
 * The spectators. They are served after the players and a few at a time, so that no player waits
 * for a crowd. When moves come faster than the crowd can be told, several go out in one frame.
 */
export class FanOut<Member extends Recipient = Recipient> {
  /** Served first, since each has a crowd of its own still to serve. */
  readonly relays = new Set<Recipient>();
  readonly recipients = new Set<Member>();
  readonly #queued: string[] = [];
  #round: Round | null = null;
  #endedAt = -Infinity;
  readonly #scheduler: Scheduler;
  readonly #serveSoon: () => void;

  constructor(scheduler: Scheduler) {
    this.#scheduler = scheduler;
    this.#serveSoon = batched(
      scheduler,
      () => (this.#round ? 0 : Math.max(HEAD_START_MS, this.#restLeftMs())),
      () => {
        this.#serveSome();
        if (this.#isBehind()) this.#serveSoon();
      },
    );
  }

  send(frame: string): void {
    if (this.#size() === 0) return;
    const last = this.#queued.at(-1);
    if (last?.startsWith('[') && frame.startsWith('[')) {
      this.#queued[this.#queued.length - 1] = `${last.slice(0, -1)},${frame.slice(1)}`;
    } else {
      this.#queued.push(frame);
    }
    this.#serveSoon();
  }

  /** Sends all that is owed at once, for when the sockets are about to close. */
  flush(): void {
    while (this.#isBehind()) this.#serveSome();
  }

  #size(): number {
    return this.relays.size + this.recipients.size;
  }

  *#inOrder(): Iterator<Recipient> {
    yield* this.relays;
    yield* this.recipients;
  }

  #isBehind(): boolean {
    return this.#round !== null || this.#queued.length > 0;
  }

  #serveSome(): void {
    this.#round ??= { frames: this.#queued.splice(0), unserved: this.#inOrder() };
    const { frames, unserved } = this.#round;
    const group: Recipient[] = [];
    while (this.#round && group.length < RECIPIENTS_AT_ONCE) {
      const { done, value: recipient } = unserved.next();
      if (done) this.#endRound();
      else group.push(recipient);
    }
    // Frame by frame, since the multiplexer carries a run of the same one once.
    for (const frame of frames) for (const recipient of group) recipient.send(frame);
  }

  #endRound(): void {
    this.#round = null;
    this.#endedAt = this.#scheduler.now();
  }

  #restLeftMs(): number {
    // The clock may have been set back since.
    const restedMs = Math.max(0, this.#scheduler.now() - this.#endedAt);
    return this.#size() * REST_PER_RECIPIENT_MS - restedMs;
  }
}
