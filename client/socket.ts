import ReconnectingWebSocket from 'partysocket/ws';
import { PING, PONG, PROTOCOL_VERSION, type ServerFrame } from '../core/protocol/messages.ts';
import { refuse } from '../core/table/client-refusals.ts';
import type { Command } from '../core/table/schemas.ts';
import type { Answer } from './types.ts';

const TICK_MS = 500;
const PING_EVERY_MS = 3000;
const PONG_WITHIN_MS = 3000;
/** A table that is waking up, or answering a crowd, may need longer than the runtime's pong. */
const TABLE_WITHIN_MS = 8000;

export type ServerMessage = Exclude<ServerFrame, { type: 'done' | 'refused' }>;

export interface SocketOptions {
  readonly tableUrl: string;
  /** Read afresh for every `hello`. */
  readonly tokens: readonly string[];
  readonly WebSocket: unknown;
  onMessage(frame: ServerMessage): void;
  /** The socket closed or fell silent. A new one is already on its way. */
  onDisconnect(): void;
  onTick(): void;
}

export interface TableSocket {
  /** Asks for a fresh view. Every new socket does so by itself. */
  requestView(): void;
  /** Always calls back, if only to say that the connection broke. Nothing is ever sent late. */
  send(command: Command, as: number, onAnswer?: (answer: Answer) => void): void;
  /** Whether something has been heard within the time that a healthy socket allows. */
  isFresh(): boolean;
  reconnect(): void;
  close(): void;
}

/** A socket that opens again by itself, and that notices when frames vanish without a close. */
export function openSocket(options: SocketOptions): TableSocket {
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
  /** What the server has yet to send: a pong, a view, or the answer to a numbered command. */
  const awaited = new Map<
    number | string,
    { dueAt: number; onAnswer?: (answer: Answer) => void }
  >();
  let lastId = 0;
  let pingedAt = 0;
  // The wall clock, because unlike the monotonic one it runs on while a device sleeps.
  let receivedAt = Date.now();

  function request(
    key: number | string,
    text: string,
    withinMs: number,
    onAnswer?: (answer: Answer) => void,
  ): void {
    if (socket.readyState !== socket.OPEN) {
      onAnswer?.(refuse('offline'));
      return;
    }
    if (!awaited.has(key)) awaited.set(key, { dueAt: performance.now() + withinMs, onAnswer });
    socket.send(text);
  }

  function requestView(): void {
    request(
      'view',
      JSON.stringify({ type: 'hello', protocol: PROTOCOL_VERSION, tokens }),
      TABLE_WITHIN_MS,
    );
  }

  function disconnected(): void {
    const lost = [...awaited.values()];
    awaited.clear();
    options.onDisconnect();
    for (const { onAnswer } of lost) onAnswer?.(refuse('connection-lost'));
  }

  function reconnect(): void {
    disconnected();
    socket.reconnect();
  }

  const timer = setInterval(() => {
    const now = performance.now();
    if ([...awaited.values()].some(({ dueAt }) => dueAt < now)) {
      reconnect();
    } else if (now - pingedAt >= PING_EVERY_MS) {
      // Pings go out even while frames come in: they are how the server knows that we are here.
      pingedAt = now;
      request(PONG, PING, PONG_WITHIN_MS);
    }
    options.onTick();
  }, TICK_MS);

  socket.onopen = () => {
    pingedAt = performance.now();
    requestView();
  };
  socket.onclose = disconnected;
  socket.onmessage = ({ data }) => {
    receivedAt = Date.now();
    awaited.delete(PONG);
    if (data === PONG) return;
    const frame: ServerFrame = JSON.parse(data);
    if ('type' in frame && (frame.type === 'done' || frame.type === 'refused')) {
      const { type: _, id = 0, ...answer } = frame;
      const onAnswer = awaited.get(id)?.onAnswer;
      awaited.delete(id);
      onAnswer?.(answer);
    } else {
      if ('type' in frame) awaited.delete(frame.type);
      options.onMessage(frame);
    }
  };

  return {
    requestView,
    send(command, as, onAnswer) {
      const id = ++lastId;
      request(id, JSON.stringify({ type: 'command', id, as, command }), TABLE_WITHIN_MS, onAnswer);
    },
    isFresh: () => Math.abs(Date.now() - receivedAt) < PING_EVERY_MS + PONG_WITHIN_MS + TICK_MS,
    reconnect,
    close() {
      clearInterval(timer);
      socket.close();
      disconnected();
    },
  };
}
