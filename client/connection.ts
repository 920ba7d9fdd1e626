import type { Pledge } from '../core/dice/types.ts';
import { type Seat, tidyMove } from '../core/game.ts';
import { PROTOCOL_VERSION, type ServerFrame } from '../core/protocol.ts';
import { isRefused } from '../core/refusal.ts';
import type { Command, CommandOf } from '../core/schemas.ts';
import { flagsAt } from '../core/table/clock.ts';
import type { TableEvent } from '../core/table/events.ts';
import { evolveThrough } from '../core/table/evolve.ts';
import { refuse } from '../core/table/refusals.ts';
import type { View } from '../core/table/view.ts';
import { tableUrl } from './http.ts';
import { openLine } from './line.ts';
import { newNonce } from './random.ts';
import { serverClock } from './server-clock.ts';
import type { Answer, Connection, ConnectOptions, News, Standing } from './types.ts';

const NUDGE_EVERY_MS = 2000;
const SIT_WITHIN_MS = 8000;

/** The one move that may be on its way. */
interface Flight {
  readonly seat: Seat;
  readonly command: CommandOf<'move'>;
  /** The view that it was chosen in. */
  readonly view: View;
  readonly land: (answer: Answer) => void;
}

/** Follows one table over a socket, through any number of breaks. Pages and terminals share it. */
export function connect(options: ConnectOptions): Connection {
  const { rules, attentive = () => true } = options;
  const tokens = [...(options.tokens ?? [])];
  const clock = serverClock(options.now);
  const listeners = new Set<(standing: Standing, news?: News) => void>();
  const unanswered = new Map<number, (answer: Answer) => void>();
  let standing: Standing = {
    view: options.view,
    live: false,
    farewell: null,
    role: { seats: [], host: null },
    presence: { connected: [], watching: 0 },
    chat: [],
    pending: null,
    pledge: options.pledge ?? null,
  };
  let flight: Flight | null = null;
  let lastId = 0;
  let isRelayed = false;
  let isGreeting = false;
  let nudgedAt = -Infinity;

  const line = openLine({
    url: () =>
      `${tableUrl(options.origin, options.view.id).replace('http', 'ws')}/socket${tokens.length > 0 ? '?player' : ''}`,
    WebSocket: options.WebSocket,
    onOpen: greet,
    onFrame: receive,
    onBreak() {
      update({ live: false });
      const lost = [...unanswered.values()];
      unanswered.clear();
      for (const answer of lost) answer(refuse('connection-lost'));
    },
    onTick() {
      // A greeting that was refused as too fast is still owed.
      if (isGreeting && !standing.live) greet();
      else if (attentive() && standing.live && !line.isFresh()) wake();
      else nudgeIfOverdue();
    },
  });

  function update(changes: Partial<Standing>, news: readonly News[] = []): void {
    standing = { ...standing, ...changes };
    for (const item of news.length > 0 ? news : [undefined]) {
      for (const listener of [...listeners]) listener(standing, item);
    }
  }

  /** Connecting, reconnecting and repairing a gap are the same thing: ask for a fresh view. */
  function greet(): void {
    isGreeting = false;
    line.send({ type: 'hello', protocol: PROTOCOL_VERSION, tokens });
  }

  function repair(): void {
    if (!standing.live) return;
    update({ live: false });
    greet();
  }

  function receive(frame: ServerFrame): void {
    if (!('type' in frame)) {
      follow(frame);
    } else if (frame.type === 'view') {
      clock.set(frame.now);
      isRelayed = frame.relayed === true;
      const { view, role, presence, chat = [] } = frame;
      const news = {
        type: 'view',
        before: standing.view,
        after: view,
        pledge: standing.pledge,
      } as const;
      const pledge = keptPledge(standing.pledge, standing.view, view);
      const stranded = standing.live ? null : flight;
      update({ view, role, presence, chat, pledge, live: true }, [news]);
      if (stranded && stranded === flight) resume(stranded);
      showUp();
    } else if (frame.type === 'presence') {
      const { presence, reactions: counts } = frame;
      update({ presence }, counts ? [{ type: 'reactions', counts }] : []);
      if (frame.seq > standing.view.seq) repair();
    } else if (frame.type === 'chat') {
      update({ chat: [...standing.chat, frame.line].slice(-100) });
    } else if (frame.type === 'bye') {
      line.close();
      update({ live: false, farewell: frame.reason });
      land(refuse('no-table'));
    } else if (frame.id === undefined) {
      isGreeting = true;
    } else {
      const { type: _, id, ...answer } = frame;
      const answered = unanswered.get(id);
      unanswered.delete(id);
      answered?.(answer);
    }
  }

  function follow(events: readonly TableEvent[]): void {
    if (!standing.live) return;
    const news: News[] = [];
    let { pledge, pending } = standing;
    let view: View | null = null;
    try {
      view = evolveThrough(rules, standing.view, events, (event, before, after) => {
        news.push({ type: 'event', event, before, after, pledge });
        pledge = keptPledge(pledge, before, after);
        if (pending && ticketOf(after, pending.seat) !== ticketOf(before, pending.seat)) {
          pending = null;
        }
      });
    } finally {
      // An event that does not fit, like one that is missing, leaves the view in doubt.
      if (!view) repair();
    }
    if (!view || news.length === 0) return;
    clock.refine(view.at);
    update({ view, pledge, pending }, news);
    showUp();
  }

  function post(command: Command, as: number, answered: (answer: Answer) => void = () => {}): void {
    unanswered.set(++lastId, answered);
    line.send({ type: 'command', id: lastId, as, command });
  }

  function send(command: Command, as?: Seat | 'host'): Promise<Answer> {
    const { live, role } = standing;
    const index =
      as === 'host'
        ? role.host
        : role.seats.findIndex((seat) => (as === undefined ? seat !== null : seat === as));
    // No token stands at `tokens.length`, so the server refuses what needs one.
    const speaker = index === null || index < 0 ? (as === undefined ? 0 : tokens.length) : index;
    return new Promise((resolve) =>
      live ? post(command, speaker, resolve) : resolve(refuse('offline')),
    );
  }

  async function move(seat: Seat, typed: string): Promise<Answer> {
    const { view, live } = standing;
    const player = view.seats[seat];
    if (!live) return refuse('offline');
    if (flight) return refuse('move-pending');
    if (!player || !standing.role.seats.includes(seat)) return refuse('not-seated');
    if (view.status !== 'playing' || !view.match) return refuse('not-playing');
    const played = rules.play(
      view.state,
      seat,
      tidyMove(typed),
      clock.now() - view.match.startedAt,
    );
    if (isRefused(played)) return played;

    let { pledge } = standing;
    const throws = rules.next(played.state).kind === 'dice';
    // The nonce is kept until it is thrown, or a server could refuse rolls until it liked one.
    if (throws && view.dice) pledge = { nonce: newNonce(), dice: view.dice, ...pledge, seat };
    const since = player.clock?.since ?? null;
    const command: CommandOf<'move'> = {
      type: 'move',
      move: played.move,
      ticket: player.ticket,
      ...(throws && { nonce: pledge?.nonce }),
      ...(since !== null && { thinkMs: Math.max(0, Math.round(clock.now() - since)) }),
    };
    return new Promise((resolve) => {
      flight = { seat, command, view, land: resolve };
      launch(flight);
      update({ pledge, pending: { seat, move: played.move } });
    });
  }

  function launch(launched: Flight): void {
    post(launched.command, standing.role.seats.indexOf(launched.seat), (answer) => {
      // After a break, the next view tells what became of the move.
      const isLost = isRefused(answer) && answer.error.code === 'connection-lost';
      if (!isLost && flight === launched) land(answer);
    });
  }

  /** Settles a move whose answer never came. It is sent again only into the very same position. */
  function resume(stranded: Flight): void {
    const { seat, command, view: then } = stranded;
    const { match } = standing.view;
    if (!match || match.number !== then.match?.number) {
      land(refuse('connection-lost'));
      return;
    }
    const newMoves = match.ply - then.match.ply;
    if (ticketOf(standing.view, seat) === command.ticket) {
      if (newMoves === 0) launch(stranded);
      else land(refuse('stale-ticket'));
      return;
    }
    const own = newMoves > 0 && match.recent.slice(-newMoves).find((made) => made.seat === seat);
    land(own && own.move === command.move && !own.timedOut ? {} : refuse('connection-lost'));
  }

  function land(answer: Answer): void {
    const landed = flight;
    flight = null;
    update({ pending: null });
    landed?.land(answer);
  }

  /** Tells the table that our players have seen the match, which lets their clocks run. */
  function showUp(): void {
    const { view, role, live } = standing;
    if (!live || view.status !== 'playing' || !attentive()) return;
    role.seats.forEach((seat, index) => {
      if (seat !== null && view.seats[seat]?.heard === false) post({ type: 'nudge' }, index);
    });
  }

  /** The server's alarm may be late, so whoever sees a deadline pass says so. */
  function nudgeIfOverdue(): void {
    const { view, live } = standing;
    const now = clock.now();
    const isOverdue = view.turn.some((seat) => {
      const running = view.seats[seat]?.clock;
      return (view.limitAt ?? (running && flagsAt(running)) ?? Infinity) < now;
    });
    if (!live || !isOverdue || now - nudgedAt < NUDGE_EVERY_MS) return;
    nudgedAt = now;
    post({ type: 'nudge' }, tokens.length);
  }

  function hold(token: string): void {
    if (tokens.includes(token)) return;
    tokens.push(token);
    if (isRelayed || !standing.live) line.redial();
    else greet();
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
        post({ type: 'sit', name, invite, nonce: newNonce() }, tokens.indexOf(token), resolve);
      }
      listeners.add(attempt);
      attempt();
    });
  }

  function wake(): void {
    if (standing.farewell) return;
    if (standing.live && line.isFresh()) showUp();
    else line.redial();
  }

  return {
    standing: () => standing,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    move,
    send,
    sit,
    hold,
    serverNow: clock.now,
    wake,
    close() {
      line.close();
      land(refuse('connection-lost'));
    },
  };
}

function ticketOf(view: View, seat: Seat): number | undefined {
  return view.seats[seat]?.ticket;
}

/** A nonce is pledged for one throw of one match. */
function keptPledge(pledge: Pledge | null, before: View, after: View): Pledge | null {
  const isCurrent =
    pledge?.dice.thrown === after.dice?.thrown && before.match?.number === after.match?.number;
  return isCurrent ? pledge : null;
}
