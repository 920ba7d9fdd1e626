import ReconnectingWebSocket from 'partysocket/ws';
import { PING, PONG, type ServerFrame } from '../core/protocol.ts';
import type { ClientFrame } from '../core/schemas.ts';

const TICK_MS = 500;
const PING_AFTER_MS = 3000;
const ANSWER_WITHIN_MS = 3000;

export interface LineOptions {
  url(): string;
  readonly WebSocket: unknown;
  onOpen(): void;
  onFrame(frame: ServerFrame): void;
  /** The socket closed or fell silent. A new one is already on its way. */
  onBreak(): void;
  onTick(): void;
}

export interface Line {
  /** Drops the frame if the socket is not open: nothing is ever sent late. */
  send(frame: ClientFrame): void;
  /** Whether something has been heard within the time that a healthy socket allows. */
  isFresh(): boolean;
  redial(): void;
  close(): void;
}

/** A socket that opens again by itself, and that notices when frames vanish without a close. */
export function openLine(options: LineOptions): Line {
  const socket = new ReconnectingWebSocket(options.url, [], {
    WebSocket: options.WebSocket,
    maxEnqueuedMessages: 0,
    // Spread out, so that a crowd does not return all at once after a restart.
    minReconnectionDelay: 200 + Math.random() * 600,
    maxReconnectionDelay: 3000,
    connectionTimeout: 8000,
  });
  // The wall clock, because unlike the monotonic one it runs on while a device sleeps.
  let heardAt = Date.now();
  let askedAt: number | null = null;

  const isOpen = (): boolean => socket.readyState === socket.OPEN;
  const isFresh = (): boolean => Math.abs(Date.now() - heardAt) < PING_AFTER_MS + ANSWER_WITHIN_MS;

  function ask(text: string): void {
    if (!isOpen()) return;
    askedAt ??= performance.now();
    socket.send(text);
  }

  function redial(): void {
    askedAt = null;
    options.onBreak();
    socket.reconnect();
  }

  let pingedAt = 0;
  const timer = setInterval(() => {
    const now = performance.now();
    if (askedAt !== null && now - askedAt > ANSWER_WITHIN_MS) redial();
    // Pings go out even while frames come in, since they are how the server knows that we are here.
    else if (now - pingedAt >= PING_AFTER_MS) {
      pingedAt = now;
      ask(PING);
    }
    options.onTick();
  }, TICK_MS);

  socket.onopen = () => {
    pingedAt = performance.now();
    options.onOpen();
  };
  socket.onclose = () => {
    askedAt = null;
    options.onBreak();
  };
  socket.onmessage = ({ data }) => {
    heardAt = Date.now();
    askedAt = null;
    if (data !== PONG) options.onFrame(JSON.parse(data));
  };

  return {
    send: (frame) => ask(JSON.stringify(frame)),
    isFresh,
    redial,
    close() {
      clearInterval(timer);
      socket.close();
    },
  };
}
