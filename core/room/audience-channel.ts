import { gameOf } from '../games/catalog.ts';
import { KEPT_AUDIENCE_LINES, MAX_SILENCED } from '../limits.ts';
import { isRefused, type Refused } from '../refusal.ts';
import { read } from '../schemas.ts';
import { type AudienceNews, type AudienceView, NO_AUDIENCE } from '../table/audience.ts';
import { isAudienceChatOn, mayPlayersListen } from '../table/audience-rules.ts';
import type { Done, TableState } from '../table/draft.ts';
import { distinctName, personOf } from '../table/people.ts';
import { refuse } from '../table/refusals.ts';
import type { Command, CommandOf } from '../table/schemas.ts';
import { hashToken, seatOf } from '../table/secrets.ts';
import type { View } from '../table/view.ts';
import { batched } from './batch.ts';
import type { Connections } from './connections.ts';
import { LineLimiter } from './line-limiter.ts';
import type { Forwarded, Platform, StoredAudience } from './ports.ts';

/** Lines and diagrams are stored together, this long after the first. A crash loses no more. */
const SAVE_AFTER_MS = 30_000;
/** A commentator is talking about what they draw, so diagrams wait less than other news. */
const DIAGRAM_SHARE_OF_BATCH = 1 / 4;

const NOTHING_STORED: StoredAudience = { lines: [], silenced: [], key: null, diagram: null };

/** The spectators' chat and the commentator's board. Neither is part of the table's events. */
export class AudienceChannel {
  /** Read when it is first needed. */
  #loaded: StoredAudience | undefined;
  #news: AudienceNews | undefined;
  readonly #limiter = new LineLimiter();
  readonly #platform: Platform;
  readonly #connections: Connections;
  readonly #table: () => TableState | null;
  readonly #saveSoon: () => void;
  readonly #publishSoon: Readonly<Record<Forwarded['command']['type'], () => void>>;

  constructor(platform: Platform, connections: Connections, table: () => TableState | null) {
    this.#platform = platform;
    this.#connections = connections;
    this.#table = table;
    this.#saveSoon = batched(
      platform,
      () => SAVE_AFTER_MS,
      () => this.#save(),
    );
    const publisher = (type: Forwarded['command']['type']): (() => void) =>
      batched(
        platform,
        () => this.#batchMs(type),
        () => this.publish(),
      );
    this.#publishSoon = { say: publisher('say'), show: publisher('show') };
  }

  /** What a spectator is shown on arriving. Undefined while there is nothing. */
  snapshot(): AudienceView | undefined {
    const view = this.#table()?.view;
    if (!view || this.#state === NOTHING_STORED) return undefined;
    const { lines, silenced, key, diagram } = this.#state;
    return {
      lines: isAudienceChatOn(view) ? lines : [],
      silenced: silenced.length,
      hasCommentator: key !== null,
      diagram,
    };
  }

  /** The same for a caller by HTTP, who may be a player. */
  read(token: string | null): AudienceView | Refused {
    if (this.#isKeptApart(token === null ? null : hashToken(token))) return refuse('players-apart');
    return this.snapshot() ?? NO_AUDIENCE;
  }

  /** Acts on a command that `decide` has allowed. Null if it is not one of the audience's. */
  carryOut(hash: string | null, command: Command): Done | Refused | null {
    switch (command.type) {
      case 'say':
      case 'show': {
        const answer = this.#contribute({ hash, command });
        if (!isRefused(answer)) this.#publishSoon[command.type]();
        return answer;
      }
      case 'clear-chat':
        return this.#moderate({ lines: [] });
      case 'silence':
        return this.#silence(command.person);
      case 'unsilence':
        return this.#moderate({ silenced: [] });
      case 'commentator':
        return this.#appoint(command.renew);
      default:
        return null;
    }
  }

  /** Answers what a relay has collected. The alarm publishes it, so no call leads back to the relay. */
  takeFromRelay(requests: readonly Forwarded[]): (Done | Refused)[] {
    return requests.map((request) => {
      const answer = this.#contribute(request);
      const at = this.#platform.now() + this.#batchMs(request.command.type);
      if (!isRefused(answer)) this.#platform.alarmBy(at);
      return answer;
    });
  }

  /** Keeps up with the table, whose view has just changed from `before` to `after`. */
  follow(before: View, after: View): void {
    if (after.match?.number !== before.match?.number && this.#state.diagram !== null) {
      this.#change({ diagram: null }, { diagram: null });
      this.publish();
    }
    if (isAudienceChatOn(after) !== isAudienceChatOn(before)) this.publishAll();
    if (mayPlayersListen(after) === mayPlayersListen(before)) return;
    const whole = this.snapshot();
    if (whole) this.#connections.tellPlayers(mayPlayersListen(after) ? whole : NO_AUDIENCE);
  }

  publish(): void {
    const news = this.#news;
    this.#news = undefined;
    if (news) this.#connections.tellAudience(news);
  }

  /** Replaces all that the listeners have, as when lines were removed or a relay missed some. */
  publishAll(): void {
    this.#news = this.snapshot();
    this.publish();
  }

  get #state(): StoredAudience {
    this.#loaded ??= this.#platform.store.audience() ?? NOTHING_STORED;
    return this.#loaded;
  }

  #batchMs(type: Forwarded['command']['type']): number {
    return Math.ceil(this.#connections.batchMs() * (type === 'show' ? DIAGRAM_SHARE_OF_BATCH : 1));
  }

  #isKeptApart(hash: string | null): boolean {
    const table = this.#table();
    return table !== null && seatOf(table.secrets, hash) !== null && !mayPlayersListen(table.view);
  }

  #contribute({ hash, command }: Forwarded): Done | Refused {
    const table = this.#table();
    if (!table) return refuse('no-table');
    if (command.type === 'show') return this.#show(table.view, command);
    const speaker = command.token === undefined ? hash : hashToken(command.token);
    if (speaker === null) return refuse('no-token');
    if (this.#isKeptApart(hash) || this.#isKeptApart(speaker)) return refuse('players-apart');
    return this.#say(table.view, personOf(table.secrets, speaker), command);
  }

  #say(view: View, person: string, { name, text }: CommandOf<'say'>): Done | Refused {
    const { lines, silenced } = this.#state;
    const now = this.#platform.now();
    if (!isAudienceChatOn(view)) return refuse('chat-off');
    if (silenced.includes(person)) return refuse('silenced');
    if (!this.#limiter.admit(person, this.#connections.watching(), now))
      return refuse('chat-too-fast');
    const at = Math.max(now, (lines.at(-1)?.at ?? 0) + 1);
    const line = { person, name: distinctName(view, person, name, lines), text, at };
    this.#change(
      { lines: [...lines, line].slice(-KEPT_AUDIENCE_LINES) },
      { said: [...(this.#news?.said ?? []), line].slice(-KEPT_AUDIENCE_LINES) },
    );
    return { line };
  }

  #show(view: View, command: CommandOf<'show'>): Done | Refused {
    const schema = gameOf(view.game).diagram?.(view.options);
    if (!schema) return refuse('no-commentary');
    if (command.key !== this.#state.key) return refuse('not-commentator');
    const parsed = command.diagram ? read(schema, command.diagram) : { value: null };
    if (isRefused(parsed)) return parsed;
    this.#change({ diagram: parsed.value }, { diagram: parsed.value });
    return {};
  }

  #silence(person: string): Done {
    const { lines, silenced } = this.#state;
    return this.#moderate({
      lines: lines.filter((line) => line.person !== person),
      silenced: [...new Set([...silenced, person])].slice(-MAX_SILENCED),
    });
  }

  #appoint(renew = false): Done | Refused {
    const view = this.#table()?.view;
    if (!view || !gameOf(view.game).diagram) return refuse('no-commentary');
    const key = (!renew && this.#state.key) || this.#platform.newSecret();
    if (key !== this.#state.key) this.#moderate({ key, diagram: null });
    return { key };
  }

  /** What the host decides is stored before anyone sees it. */
  #moderate(update: Partial<StoredAudience>): Done {
    const state = { ...this.#state, ...update };
    this.#platform.store.saveAudience(state);
    this.#loaded = state;
    this.publishAll();
    return {};
  }

  #change(update: Partial<StoredAudience>, news: AudienceNews): void {
    this.#loaded = { ...this.#state, ...update };
    this.#news = { ...this.#news, ...news };
    this.#saveSoon();
  }

  #save(): void {
    try {
      // A table that was deleted meanwhile must leave nothing behind.
      if (this.#table()) this.#platform.store.saveAudience(this.#state);
    } catch (error) {
      this.#platform.report(error);
    }
  }
}
