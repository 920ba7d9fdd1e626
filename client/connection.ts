import type { Seat } from '../core/game.ts';
import { KEPT_CHAT_LINES } from '../core/limits.ts';
import { tableUrl } from '../core/protocol/paths.ts';
import { isRefused } from '../core/refusal.ts';
import { NO_AUDIENCE, withNews } from '../core/table/audience.ts';
import { refuse } from '../core/table/client-refusals.ts';
import type { TableEvent } from '../core/table/events.ts';
import { evolveThrough } from '../core/table/evolve.ts';
import type { Command } from '../core/table/schemas.ts';
import { deadlineOf, isAwaited, type View } from '../core/table/view.ts';
import {
  currentPledge,
  isPlayedIn,
  isTicketUsed,
  outcomeOf,
  type PendingMove,
  pledgeAfter,
  pledgeForRole,
  prepareMove,
} from './pending-move.ts';
import { newNonce } from './random.ts';
import { serverClock } from './server-clock.ts';
import { sitNonces } from './sit-nonces.ts';
import { openSocket, type ServerMessage } from './socket.ts';
import type { Answer, Connection, ConnectOptions, News, NonceSource, Standing } from './types.ts';

const NUDGE_EVERY_MS = 2000;
/** Together with the time after which a table takes a player for away, this stays under 30 s. */
const ASK_PRESENCE_AFTER_MS = 14_000;
/** A match that has stood still for this long is left to sleep. */
const IDLE_AFTER_MS = 5 * 60_000;
const SIT_WITHIN_MS = 8000;

/** Follows one table over a socket, through any number of reconnections. Pages and terminals share it. */
export function connect(options: ConnectOptions): Connection {
  const { rules, isVisible = () => true } = options;
  const tokens = [...(options.tokens ?? [])];
  const clock = serverClock(options.now);
  let nonceSource: NonceSource = newNonce;
  const nonces = sitNonces((receipt) => update({ receipt }));
  const listeners = new Set<(standing: Standing, news?: News) => void>();
  let standing: Standing = {
    view: options.view,
    live: false,
    trouble: null,
    version: null,
    closed: false,
    closeReason: null,
    role: { seats: [], people: [], host: null },
    presence: { connected: [], watching: 0 },
    chat: [],
    audience: NO_AUDIENCE,
    pending: null,
    pledge: options.pledge ?? null,
    receipt: null,
  };
  /** The one move that may be on its way. Its answer is lost if the socket breaks first. */
  let inFlight: (PendingMove & { isAnswerLost?: boolean; resolve(answer: Answer): void }) | null =
    null;
  let isRelayed = false;
  let nudgedAt = -Infinity;

  const socket = openSocket({
    url: tableUrl(options.origin, options.view.id),
    tokens,
    WebSocket: options.WebSocket,
    probe: options.probe,
    dialled: options.dialled,
    isVisible,
    onMessage: receive,
    onTrouble(trouble) {
      if (trouble.code === 'no-table') receive({ type: 'bye', reason: 'deleted' });
      else update({ live: false, trouble });
    },
    onTick() {
      if (!standing.live) return;
      if (isVisible() && !socket.isFresh()) socket.reconnect();
      else nudgeIfDue();
    },
  });

  function update(changes: Partial<Standing>, news: readonly News[] = []): void {
    standing = { ...standing, ...changes };
    for (const item of news.length > 0 ? news : [undefined]) {
      for (const listener of [...listeners]) listener(standing, item);
    }
  }

  function receive(frame: ServerMessage): void {
    if (!('type' in frame)) {
      if (standing.live) applyEvents(frame);
    } else if (frame.type === 'view') {
      applyView(frame);
    } else if (frame.type === 'presence') {
      const { presence, reactions: counts } = frame;
      const audience = withNews(standing.audience, frame.audience);
      update({ presence, audience }, counts ? [{ type: 'reactions', counts }] : []);
      if (standing.live && frame.seq > standing.view.seq) resync();
    } else if (frame.type === 'chat') {
      update({ chat: [...standing.chat, frame.line].slice(-KEPT_CHAT_LINES) });
    } else {
      update({ live: false, closeReason: frame.reason });
      close();
    }
  }

  function applyView({
    view,
    now,
    version,
    role,
    presence,
    chat = [],
    audience = NO_AUDIENCE,
    relayed,
  }: Extract<ServerMessage, { type: 'view' }>): void {
    clock.set(now);
    isRelayed = relayed === true;
    const before = standing.view;
    const pledge = pledgeForRole(standing.pledge, role);
    const pending = pendingIn(view);
    update(
      {
        view,
        role,
        presence,
        chat,
        audience,
        pending,
        pledge: currentPledge(pledge, view),
        live: true,
        trouble: null,
        version,
      },
      [{ type: 'view', before, after: view, pledge }],
    );
    nonces.onView(view, role);
    if (inFlight?.isAnswerLost) {
      const outcome = outcomeOf(inFlight, view);
      if (outcome) finishMove(outcome);
      else sendMove();
    }
    confirmMatchSeen();
  }

  function applyEvents(events: readonly TableEvent[]): void {
    const news: News[] = [];
    let { pledge, role } = standing;
    let view: View | null = null;
    try {
      view = evolveThrough(rules, standing.view, events, (event, before, after) => {
        news.push({ type: 'event', event, before, after, pledge });
        // Without waiting for the view that says so, in case someone else takes the seat first.
        if (event.type === 'left' || event.type === 'reopened') {
          role = { ...role, seats: role.seats.map((seat) => (seat === event.seat ? null : seat)) };
        }
        pledge = currentPledge(pledgeAfter(pledge, event), after);
        nonces.onView(after, role);
      });
    } finally {
      // An event that does not fit, like one that is missing, leaves the view in doubt.
      if (!view) resync();
    }
    if (!view || news.length === 0) return;
    clock.refine(view.at);
    // A listener that answers this news with a move must find the previous one finished.
    if (inFlight && isPlayedIn(inFlight, news)) resolveMove({});
    update({ view, role, pledge, pending: pendingIn(view) }, news);
    confirmMatchSeen();
  }

  function pendingIn(view: View): Standing['pending'] {
    return inFlight && !isTicketUsed(inFlight, view) ? standing.pending : null;
  }

  /** Connecting, reconnecting and repairing a gap are the same thing: take a fresh view. */
  function resync(): void {
    update({ live: false });
    socket.requestView();
  }

  async function move(seat: Seat, typed: string): Promise<Answer> {
    if (!standing.live) return refuse('offline');
    if (inFlight) return refuse('move-pending');
    const prepared = prepareMove(
      rules,
      standing,
      { seat, move: typed, now: clock.now() },
      nonceSource,
    );
    if (isRefused(prepared)) return prepared;
    return new Promise((resolve) => {
      inFlight = { ...prepared, resolve };
      sendMove();
      update({ pledge: prepared.pledge, pending: { seat, move: prepared.command.move } });
    });
  }

  function sendMove(): void {
    const sent = inFlight;
    if (!sent) return;
    sent.isAnswerLost = false;
    socket.send(sent.command, tokenIndexFor(sent.seat), (answer) => {
      const { nonce } = sent.command;
      if (nonce && !isRefused(answer)) {
        update({ receipt: { command: 'move', nonce, isConfirmed: true } });
      }
      if (inFlight !== sent) return;
      const code = isRefused(answer) && answer.error.code;
      if (code === 'connection-lost' || code === 'offline') sent.isAnswerLost = true;
      else finishMove(answer);
    });
  }

  function resolveMove(answer: Answer): void {
    inFlight?.resolve(answer);
    inFlight = null;
  }

  function finishMove(answer: Answer): void {
    resolveMove(answer);
    update({ pending: null });
  }

  /** Which token a command is sent with. There is none at `tokens.length`, so the server refuses for us. */
  function tokenIndexFor(as: Seat | 'host' | undefined): number {
    const { host, seats } = standing.role;
    if (as === 'host') return host ?? tokens.length;
    const index = seats.findIndex((seat) => (as === undefined ? seat !== null : seat === as));
    if (index >= 0) return index;
    return as === undefined ? 0 : tokens.length;
  }

  function send(command: Command, as?: Seat | 'host'): Promise<Answer> {
    if (!standing.live) return Promise.resolve(refuse('offline'));
    return new Promise((resolve) => socket.send(command, tokenIndexFor(as), resolve));
  }

  /** Tells the table that our players have seen the match, which lets their clocks run. */
  function confirmMatchSeen(): void {
    const { view, role, live } = standing;
    if (!live || view.status !== 'playing' || !isVisible()) return;
    role.seats.forEach((seat, index) => {
      const player = seat !== null && view.seats[seat];
      if (player && isAwaited(player, clock.now())) socket.send({ type: 'nudge' }, index);
    });
  }

  /** The server's alarm may be late, so whoever sees a deadline pass says so. */
  function nudgeIfDue(): void {
    const { view } = standing;
    const now = clock.now();
    const isOverdue = view.turn.some((seat) => (deadlineOf(view, seat) ?? Infinity) < now);
    const sinceNudgeMs = performance.now() - nudgedAt;
    if (sinceNudgeMs < NUDGE_EVERY_MS) return;
    const isQuiet = Math.min(sinceNudgeMs, now - view.at) >= ASK_PRESENCE_AFTER_MS;
    if (!isOverdue && !(isQuiet && now - view.at < IDLE_AFTER_MS && isFacingSomebody())) return;
    nudgedAt = performance.now();
    socket.send({ type: 'nudge' }, tokens.length);
  }

  /** A table that hibernates cannot notice that a player has vanished, unless an opponent asks. */
  function isFacingSomebody(): boolean {
    const { view, role, presence } = standing;
    const isPlaying = view.status === 'playing' && role.seats.some((seat) => seat !== null);
    return (
      isPlaying && isVisible() && presence.connected.some((seat) => !role.seats.includes(seat))
    );
  }

  function addToken(token: string): void {
    if (standing.closed || tokens.includes(token)) return;
    tokens.push(token);
    if (isRelayed || !standing.live) socket.reconnect();
    else socket.requestView();
  }

  function sit(token: string, name: string, invite?: string): Promise<Answer> {
    addToken(token);
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        listeners.delete(attempt);
        resolve(refuse('offline'));
      }, SIT_WITHIN_MS);
      function attempt(): void {
        if (!standing.live) return;
        listeners.delete(attempt);
        clearTimeout(timer);
        const index = tokens.indexOf(token);
        const nonce = nonces.nonceFor(index, standing, nonceSource);
        socket.send({ type: 'sit', name, invite, nonce }, index, (answer) =>
          resolve(nonces.check(nonce, answer)),
        );
      }
      listeners.add(attempt);
      attempt();
    });
  }

  function wake(): void {
    if (standing.closed) return;
    // Even a short sleep can lose a frame, and it stops the monotonic clock.
    if (standing.live && socket.isFresh()) socket.requestView();
    else socket.reconnect();
  }

  function close(): void {
    standing = { ...standing, closed: true };
    socket.close();
    finishMove(refuse('connection-lost'));
  }

  function subscribe(listener: (standing: Standing, news?: News) => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  return {
    standing: () => standing,
    subscribe,
    move,
    send,
    sit,
    addToken,
    setNonceSource(source) {
      nonceSource = source;
    },
    serverNow: clock.now,
    wake,
    close,
  };
}
