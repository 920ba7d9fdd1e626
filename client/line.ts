import ReconnectingWebSocket from 'partysocket/ws';
import { PING, PONG, PROTOCOL_VERSION, type ServerFrame } from '../core/protocol.ts';
import type { Command } from '../core/schemas.ts';
import { refuse } from '../core/table/client-refusals.ts';
import type { Answer } from './types.ts';

const TICK_MS = 500;
const PING_EVERY_MS = 3000;
const PONG_WITHIN_MS = 3000;
/** A table that is waking up, or greeting a crowd, may need longer than the runtime's pong. */
const TABLE_WITHIN_MS = 8000;

export type Tidings = Exclude<ServerFrame, { type: 'done' | 'refused' }>;

export interface LineOptions {
  readonly tableUrl: string;
  /** Read afresh for every greeting. */
  readonly tokens: readonly string[];
  readonly WebSocket: unknown;
  onFrame(frame: Tidings): void;
  /** The socket closed or fell silent. A new one is already on its way. */
  onBreak(): void;
  onTick(): void;
}

export interface Line {
  /** Asks for a fresh view. Every new socket does so by itself. */
  greet(): void;
  /** Always calls back, if only to say that the connection broke. Nothing is ever sent late. */
  post(command: Command, as: number, answered?: (answer: Answer) => void): void;
  /** Whether something has been heard within the time that a healthy socket allows. */
  isFresh(): boolean;
  redial(): void;
  close(): void;
}

/** A socket that opens again by itself, and that notices when frames vanish without a close. */
export function openLine(options: LineOptions): Line {
  const { tokens } = options;
  const url = `${options.tableUrl.replace('http', 'ws')}/socket`;
  const socket = new ReconnectingWebSocket(() => (tokens.length > 0 ? `${url}?player` : url), [], {
    WebSocket: options.WebSocket,
    maxEnqueuedMessages: 0,
    // Spread out, so that a crowd does not return all at once after a restart.
    minReconnectionDelay: 200 + Math.random() * 600,
    maxReconnectionDelay: 3000,
    connectionTimeout: 8000,
  });
  /** What the server still owes: a pong, a view, or the answer to a numbered command. */
  const owed = new Map<number | string, { dueAt: number; answered?: (answer: Answer) => void }>();
  let lastId = 0;
  let pingedAt = 0;
  // The wall clock, because unlike the monotonic one it runs on while a device sleeps.
  let heardAt = Date.now();

  function ask(
    key: number | string,
    text: string,
    withinMs: number,
    answered?: (answer: Answer) => void,
  ): void {
    if (socket.readyState !== socket.OPEN) {
      answered?.(refuse('offline'));
      return;
    }
    if (!owed.has(key)) owed.set(key, { dueAt: performance.now() + withinMs, answered });
    socket.send(text);
  }

  function greet(): void {
    ask(
      'view',
      JSON.stringify({ type: 'hello', protocol: PROTOCOL_VERSION, tokens }),
      TABLE_WITHIN_MS,
    );
  }

  function breakOff(): void {
    const lost = [...owed.values()];
    owed.clear();
    options.onBreak();
    for (const { answered } of lost) answered?.(refuse('connection-lost'));
  }

  function redial(): void {
    breakOff();
    socket.reconnect();
  }

  const timer = setInterval(() => {
    const now = performance.now();
    if ([...owed.values()].some(({ dueAt }) => dueAt < now)) {
      redial();
    } else if (now - pingedAt >= PING_EVERY_MS) {
      // Pings go out even while frames come in: they are how the server knows that we are here.
      pingedAt = now;
      ask(PONG, PING, PONG_WITHIN_MS);
    }
    options.onTick();
  }, TICK_MS);

  socket.onopen = () => {
    pingedAt = performance.now();
    greet();
  };
  socket.onclose = breakOff;
  socket.onmessage = ({ data }) => {
    heardAt = Date.now();
    owed.delete(PONG);
    if (data === PONG) return;
    const frame: ServerFrame = JSON.parse(data);
    if ('type' in frame && (frame.type === 'done' || frame.type === 'refused')) {
      const { type: _, id = 0, ...answer } = frame;
      const answered = owed.get(id)?.answered;
      owed.delete(id);
      answered?.(answer);
    } else {
      if ('type' in frame) owed.delete(frame.type);
      options.onFrame(frame);
    }
  };

  return {
    greet,
    post(command, as, answered) {
      const id = ++lastId;
      ask(id, JSON.stringify({ type: 'command', id, as, command }), TABLE_WITHIN_MS, answered);
    },
    isFresh: () => Math.abs(Date.now() - heardAt) < PING_EVERY_MS + PONG_WITHIN_MS + TICK_MS,
    redial,
    close() {
      clearInterval(timer);
      socket.close();
      breakOff();
    },
  };
}
