import { publicName } from '../lobby/names.ts';
import { isRefused, type Refused } from '../refusal.ts';
import { meetingRegion, type Region } from '../regions.ts';
import { Feed } from '../room/feed.ts';
import type { Runtime } from '../room/ports.ts';
import type { Rate } from '../room/token-bucket.ts';
import type { Arrangement } from '../table/arranged.ts';
import { refuse } from '../table/refusals.ts';
import { hashToken } from '../table/secrets.ts';
import { PAIRING_CHOICES, type Pairing } from './choices.ts';
import type { Seek } from './schemas.ts';

/** How long a request waits for another. It is also how old the sign of life behind a pairing can be. */
const HOLD_MS = 2000;
/** For a caller whose answer was lost, and who asks again. */
const REMEMBER_MS = 60_000;
const SHOW_UP_MS = 30_000;
const FEED_GAP_MS = 20;

type Answer = Pairing | Refused;

export interface QueuePlatform extends Runtime {
  /** From 0 up to 1. */
  random(): number;
  /** Makes the table, and resolves to its id. */
  arrange(arrangement: Arrangement, region: Region): Promise<string>;
  report(error: unknown): void;
}

interface Request extends Pick<Seek, 'choice' | 'name'> {
  /** Of the token that is to have the seat. */
  readonly hash: string;
  readonly person: string;
  readonly region: Region;
  readonly at: number;
  /** Whether its token had a socket open, whose closing then withdraws it. */
  readonly hasSocket: boolean;
  readonly answer: PromiseWithResolvers<Answer>;
}

/**
 * Pairs people who are asking at the same moment. Nobody is paired on an old request: those who wait
 * follow the feed, and ask again when it says that someone has come. So there is nothing to store.
 */
export class PairingQueue {
  readonly feed: Feed;
  /** Those that wait for another. */
  readonly #held = new Set<Request>();
  /** By hash and oldest first, those that are held or have been paired. */
  readonly #recent = new Map<string, Request>();
  readonly #platform: QueuePlatform;

  constructor(platform: QueuePlatform, rate: Rate) {
    this.#platform = platform;
    this.feed = new Feed(platform, rate, {
      gapMs: FEED_GAP_MS,
      isPersonal: () => true,
      read: (choice, [hash, person = hash]) =>
        this.#opponentFor(choice, person) ? { wanted: true } : {},
      onFollowers: () => {
        for (const request of this.#held) {
          if (request.hasSocket && !this.#hasSocket(request.hash)) this.#release(request);
        }
      },
    });
  }

  ask(token: string, { choice, name, player = token }: Seek, region: Region): Promise<Answer> {
    const hash = hashToken(token);
    const at = this.#platform.now();
    this.#forgetBefore(at - REMEMBER_MS);
    const earlier = this.#recent.get(hash);
    if (earlier) return earlier.answer.promise;

    const person = hashToken(player);
    const answer = Promise.withResolvers<Answer>();
    const hasSocket = this.#hasSocket(hash);
    const request = { choice, name, hash, person, region, at, hasSocket, answer };
    this.#recent.set(hash, request);
    const opponent = this.#opponentFor(choice, person);
    if (opponent) {
      this.#held.delete(opponent);
      void this.#seat(opponent, request);
    } else {
      this.#held.add(request);
      this.#platform.later(HOLD_MS, () => this.#release(request));
    }
    this.feed.changed();
    return answer.promise;
  }

  #opponentFor(choice: string, person: string | undefined): Request | undefined {
    return [...this.#held].find((other) => other.choice === choice && other.person !== person);
  }

  #hasSocket(hash: string): boolean {
    return [...this.feed.sessions.values()].some(({ hashes }) => hashes?.[0] === hash);
  }

  #release(request: Request): void {
    if (!this.#held.delete(request)) return;
    this.#answer(request, { table: null });
    this.feed.changed();
  }

  async #seat(one: Request, other: Request): Promise<void> {
    const pair = this.#platform.random() < 0.5 ? [one, other] : [other, one];
    const arrangement = {
      // Strangers cannot tell whether a hint or an engine is being used.
      table: { ...PAIRING_CHOICES[one.choice], strict: true },
      players: pair.map(({ name, hash }) => ({ name: publicName(name, hash), hash })),
      terms: { showUpMs: SHOW_UP_MS },
    };
    const answer = await this.#platform
      .arrange(arrangement, meetingRegion([one.region, other.region]))
      .then(
        (table) => ({ table }),
        (error) => {
          this.#platform.report(error);
          return refuse('server-error');
        },
      );
    for (const request of pair) this.#answer(request, answer);
  }

  #answer(request: Request, answer: Answer): void {
    if (isRefused(answer) || answer.table === null) this.#recent.delete(request.hash);
    request.answer.resolve(answer);
  }

  #forgetBefore(time: number): void {
    for (const [hash, { at }] of this.#recent) {
      if (at >= time) return;
      this.#recent.delete(hash);
    }
  }
}
