import type { Seat } from '../core/game.ts';
import { isRefused } from '../core/refusal.ts';
import type { Command } from '../core/schemas.ts';
import { refuse } from '../core/table/client-refusals.ts';
import type { TableEvent } from '../core/table/events.ts';
import { evolveThrough } from '../core/table/evolve.ts';
import { deadlineOf, type View } from '../core/table/view.ts';
import {
  type Flight,
  fateOf,
  heldPledge,
  isPlayedIn,
  isSpent,
  keptPledge,
  prepareMove,
} from './flight.ts';
import { openLine, type Tidings } from './line.ts';
import { serverClock } from './server-clock.ts';
import { sitNonces } from './sit-nonces.ts';
import { tableUrl } from './table-url.ts';
import type { Answer, Connection, ConnectOptions, News, Standing } from './types.ts';

const NUDGE_EVERY_MS = 2000;
const SIT_WITHIN_MS = 8000;
const KEPT_CHAT_LINES = 100;

/** Follows one table over a socket, through any number of breaks. Pages and terminals share it. */
export function connect(options: ConnectOptions): Connection {
  const { rules, attentive = () => true } = options;
  const tokens = [...(options.tokens ?? [])];
  const clock = serverClock(options.now);
  const nonces = sitNonces();
  const listeners = new Set<(standing: Standing, news?: News) => void>();
  let standing: Standing = {
    view: options.view,
    live: false,
    closed: false,
    farewell: null,
    role: { seats: [], host: null },
    presence: { connected: [], watching: 0 },
    chat: [],
    pending: null,
    pledge: options.pledge ?? null,
  };
  /** The one move that may be on its way. It is stranded while its answer cannot come. */
  let flight: (Flight & { isStranded?: boolean; resolve(answer: Answer): void }) | null = null;
  let isRelayed = false;
  let nudgedAt = -Infinity;

  const line = openLine({
    tableUrl: tableUrl(options.origin, options.view.id),
    tokens,
    WebSocket: options.WebSocket,
    onFrame: receive,
    onBreak: () => update({ live: false }),
    onTick() {
      if (!standing.live) return;
      if (attentive() && !line.isFresh()) line.redial();
      else nudgeIfOverdue();
    },
  });

  function update(changes: Partial<Standing>, news: readonly News[] = []): void {
    standing = { ...standing, ...changes };
    for (const item of news.length > 0 ? news : [undefined]) {
      for (const listener of [...listeners]) listener(standing, item);
    }
  }

  function receive(frame: Tidings): void {
    if (!('type' in frame)) {
      if (standing.live) follow(frame);
    } else if (frame.type === 'view') {
      adopt(frame);
    } else if (frame.type === 'presence') {
      const { presence, reactions: counts } = frame;
      update({ presence }, counts ? [{ type: 'reactions', counts }] : []);
      if (standing.live && frame.seq > standing.view.seq) repair();
    } else if (frame.type === 'chat') {
      update({ chat: [...standing.chat, frame.line].slice(-KEPT_CHAT_LINES) });
    } else {
      update({ live: false, farewell: frame.reason });
      close();
    }
  }

  function adopt({
    view,
    now,
    role,
    presence,
    chat = [],
    relayed,
  }: Extract<Tidings, { type: 'view' }>): void {
    clock.set(now);
    isRelayed = relayed === true;
    const before = standing.view;
    const pledge = heldPledge(standing.pledge, role);
    const pending = pendingIn(view);
    update(
      { view, role, presence, chat, pending, pledge: keptPledge(pledge, before, view), live: true },
      [{ type: 'view', before, after: view, pledge }],
    );
    if (flight?.isStranded) {
      const fate = fateOf(flight, view);
      if (fate) land(fate);
      else launch();
    }
    showUp();
  }

  function follow(events: readonly TableEvent[]): void {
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
        pledge = keptPledge(heldPledge(pledge, role), before, after);
      });
    } finally {
      // An event that does not fit, like one that is missing, leaves the view in doubt.
      if (!view) repair();
    }
    if (!view || news.length === 0) return;
    clock.refine(view.at);
    // A listener that answers this news with a move must find the previous one landed.
    if (flight && isPlayedIn(flight, news)) release({});
    update({ view, role, pledge, pending: pendingIn(view) }, news);
    showUp();
  }

  function pendingIn(view: View): Standing['pending'] {
    return flight && !isSpent(flight, view) ? standing.pending : null;
  }

  /** Connecting, reconnecting and repairing a gap are the same thing: take a fresh view. */
  function repair(): void {
    update({ live: false });
    line.greet();
  }

  async function move(seat: Seat, typed: string): Promise<Answer> {
    if (!standing.live) return refuse('offline');
    if (flight) return refuse('move-pending');
    const prepared = prepareMove(rules, standing, { seat, move: typed, now: clock.now() });
    if (isRefused(prepared)) return prepared;
    return new Promise((resolve) => {
      flight = { ...prepared, resolve };
      launch();
      update({ pledge: prepared.pledge, pending: { seat, move: prepared.command.move } });
    });
  }

  function launch(): void {
    const launched = flight;
    if (!launched) return;
    launched.isStranded = false;
    line.post(launched.command, speakerFor(launched.seat), (answer) => {
      if (flight !== launched) return;
      const code = isRefused(answer) && answer.error.code;
      if (code === 'connection-lost' || code === 'offline') launched.isStranded = true;
      else land(answer);
    });
  }

  function release(answer: Answer): void {
    flight?.resolve(answer);
    flight = null;
  }

  function land(answer: Answer): void {
    release(answer);
    update({ pending: null });
  }

  /** Which token speaks. No token stands at `tokens.length`, so the server refuses for us. */
  function speakerFor(as: Seat | 'host' | undefined): number {
    const { host, seats } = standing.role;
    if (as === 'host') return host ?? tokens.length;
    const index = seats.findIndex((seat) => (as === undefined ? seat !== null : seat === as));
    if (index >= 0) return index;
    return as === undefined ? 0 : tokens.length;
  }

  function send(command: Command, as?: Seat | 'host'): Promise<Answer> {
    if (!standing.live) return Promise.resolve(refuse('offline'));
    return new Promise((resolve) => line.post(command, speakerFor(as), resolve));
  }

  /** Tells the table that our players have seen the match, which lets their clocks run. */
  function showUp(): void {
    const { view, role, live } = standing;
    if (!live || view.status !== 'playing' || !attentive()) return;
    role.seats.forEach((seat, index) => {
      if (seat !== null && view.seats[seat]?.heard === false) line.post({ type: 'nudge' }, index);
    });
  }

  /** The server's alarm may be late, so whoever sees a deadline pass says so. */
  function nudgeIfOverdue(): void {
    const { view } = standing;
    const now = clock.now();
    const isOverdue = view.turn.some((seat) => (deadlineOf(view, seat) ?? Infinity) < now);
    if (!isOverdue || now - nudgedAt < NUDGE_EVERY_MS) return;
    nudgedAt = now;
    line.post({ type: 'nudge' }, tokens.length);
  }

  function hold(token: string): void {
    if (standing.closed || tokens.includes(token)) return;
    tokens.push(token);
    if (isRelayed || !standing.live) line.redial();
    else line.greet();
  }

  function sit(token: string, name: string, invite?: string): Promise<Answer> {
    hold(token);
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        listeners.delete(attempt);
        resolve(refuse('offline'));
      }, SIT_WITHIN_MS);
      function attempt(): void {
        if (!standing.live) return;
        listeners.delete(attempt);
        clearTimeout(timer);
        const { view } = standing;
        const command = { type: 'sit', name, invite, nonce: nonces.nonceFor(token) } as const;
        line.post(command, tokens.indexOf(token), (answer) =>
          resolve(nonces.check(token, answer, view, standing.view)),
        );
      }
      listeners.add(attempt);
      attempt();
    });
  }

  function wake(): void {
    if (standing.closed) return;
    // Even a short sleep can lose a frame, and it stops the monotonic clock.
    if (standing.live && line.isFresh()) line.greet();
    else line.redial();
  }

  function close(): void {
    standing = { ...standing, closed: true };
    line.close();
    land(refuse('connection-lost'));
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
    hold,
    serverNow: clock.now,
    wake,
    close,
  };
}
