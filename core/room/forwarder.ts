import type { Refused } from '../refusal.ts';
import type { Done } from '../table/draft.ts';
import { refuse } from '../table/refusals.ts';
import { spaced } from './batch.ts';
import type { Forwarded, Peer, Scheduler } from './ports.ts';
import { sendAnswer } from './session.ts';

const CALL_EVERY_MS = 500;
/** More than a table takes in that time, so the rest can be refused here. */
const MAX_PER_CALL = 100;

export interface ForwarderPlatform extends Scheduler {
  /** Resolves to the table's answers, in the same order. */
  forward(requests: readonly Forwarded[]): Promise<readonly (Done | Refused)[]>;
  report(error: unknown): void;
}

/** Takes what a relay's spectators say and show to the table, many in one call. */
export class Forwarder {
  readonly #queued: { peer: Peer; id: number; request: Forwarded }[] = [];
  readonly #platform: ForwarderPlatform;
  readonly #callSoon: () => void;

  constructor(platform: ForwarderPlatform) {
    this.#platform = platform;
    this.#callSoon = spaced(platform, CALL_EVERY_MS, () => void this.#call());
  }

  add(peer: Peer, id: number, request: Forwarded): void {
    const { type } = request.command;
    // Counted apart, so that a crowd's chatter cannot shut out the commentator.
    const alike = this.#queued.filter((each) => each.request.command.type === type);
    if (alike.length >= MAX_PER_CALL) {
      sendAnswer(peer, id, refuse(type === 'say' ? 'chat-too-fast' : 'too-fast'));
      return;
    }
    this.#queued.push({ peer, id, request });
    this.#callSoon();
  }

  async #call(): Promise<void> {
    const sent = this.#queued.splice(0);
    const answers = await this.#platform
      .forward(sent.map(({ request }) => request))
      .catch((error) => this.#platform.report(error));
    for (const [index, { peer, id }] of sent.entries()) {
      sendAnswer(peer, id, answers?.[index] ?? refuse('server-error'));
    }
  }
}
