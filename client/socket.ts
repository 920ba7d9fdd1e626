import { PING, PONG, PROTOCOL_VERSION, type ServerFrame } from '../core/protocol/messages.ts';
import { socketUrl } from '../core/protocol/paths.ts';
import { isRefused, type Refusal } from '../core/refusal.ts';
import { refuse } from '../core/table/client-refusals.ts';
import type { Command } from '../core/table/schemas.ts';
import { call } from './call.ts';
import { dialer } from './dialer.ts';
import type { Answer, ConnectOptions } from './types.ts';

const OPEN = 1;
const TICK_MS = 250;
const PING_EVERY_MS = 3000;
/** By then a player's page dials another socket, and keeps whichever answers first. */
const DOUBT_AFTER_MS = 1000;
const PONG_WITHIN_MS = 3000;
/** A table that is waking up, or answering a crowd, may need longer than the runtime's pong. */
const TABLE_WITHIN_MS = 8000;
/** Lets the players in first after a restart. */
const SPECTATOR_DELAY_MS = 600;

export type ServerMessage = Exclude<ServerFrame, { type: 'done' | 'refused' }>;

export interface SocketOptions<Message>
  extends Pick<ConnectOptions, 'WebSocket' | 'probe' | 'dialled'> {
  /** Of the table or other object. Its socket is at `/socket` below that. */
  readonly url: string;
  readonly topics?: readonly string[];
  /** Read afresh for every `hello`. */
  readonly tokens: readonly string[];
  isVisible(): boolean;
  onMessage(frame: Message): void;
  /** There is no socket, and this is all that is known of why. A new one is on its way. */
  onTrouble(trouble: Refusal): void;
  onTick(): void;
}

export interface ObjectSocket {
  /** Asks for a fresh view. Every new socket does so by itself. */
  requestView(): void;
  /** Always calls back, if only to say that the connection broke. Nothing is ever sent late. */
  send(command: Command, as: number, onAnswer?: (answer: Answer) => void): void;
  /** Whether something has been heard within the time that a healthy socket allows. */
  isFresh(): boolean;
  reconnect(): void;
  close(): void;
}

async function probe(url: string): Promise<Refusal | null> {
  const answer = await call<object>(url);
  return isRefused(answer) && answer.error.code !== 'no-upgrade' ? answer.error : null;
}

/** Why an object's socket cannot be opened, if the Worker knows. */
export function probeSocket(url: string): Promise<Refusal | null> {
  return probe(`${url}/socket`);
}

/** A socket that opens again by itself, and that notices when frames vanish without a close. */
export function openSocket<Message = ServerMessage>(options: SocketOptions<Message>): ObjectSocket {
  const { tokens, topics, url, isVisible } = options;
  const Socket = (options.WebSocket ?? WebSocket) as typeof WebSocket;
  /** What the server has yet to send: a pong, a view, or the answer to a numbered command. */
  const awaited = new Map<number | string, { sentAt: number; onAnswer?(answer: Answer): void }>();
  let socket: WebSocket | null = null;
  let dialled = options.dialled as WebSocket | undefined;
  let isClosed = false;
  let lastId = 0;
  let pingTimer: ReturnType<typeof setTimeout> | undefined;
  let wasVisible = true;
  // The wall clock, because unlike the monotonic one it runs on while a device sleeps.
  let receivedAt = Date.now();

  const dials = dialer({
    open,
    // Only a player troubles the table. For a spectator, the Worker's refusal is answer enough.
    probe: options.probe ?? (() => (tokens.length > 0 ? probe(url) : probeSocket(url))),
    onOpen: adopt,
    onTrouble: (trouble) => socket || options.onTrouble(trouble),
  });

  function open(): WebSocket {
    const wanted = socketUrl(url, tokens.length > 0);
    const early = dialled;
    dialled = undefined;
    if (early?.url === wanted && early.readyState <= OPEN) return early;
    early?.close();
    return new Socket(wanted);
  }

  function adopt(opened: WebSocket): void {
    if (socket) drop();
    if (isClosed) return void opened.close();
    socket = opened;
    opened.addEventListener('message', ({ data }) => socket === opened && receive(data));
    opened.addEventListener('close', () => socket === opened && redial());
    pingLater();
    requestView();
  }

  function request(key: number | string, text: string, onAnswer?: (answer: Answer) => void): void {
    if (socket?.readyState !== OPEN) {
      onAnswer?.(refuse('offline'));
      return;
    }
    if (!awaited.has(key)) awaited.set(key, { sentAt: performance.now(), onAnswer });
    socket.send(text);
  }

  function requestView(): void {
    wasVisible = isVisible();
    const hidden = !wasVisible || undefined;
    request(
      'view',
      JSON.stringify({ type: 'hello', protocol: PROTOCOL_VERSION, tokens, topics, hidden }),
    );
  }

  /** Pings go out even while frames come in: they are how the server knows that we are here. */
  function pingLater(): void {
    clearTimeout(pingTimer);
    pingTimer = setTimeout(() => request(PONG, PING), PING_EVERY_MS);
  }

  function receive(data: string): void {
    receivedAt = Date.now();
    // From here and not from a repeating timer, which a hidden tab would run once a minute.
    if (awaited.delete(PONG)) pingLater();
    if (data !== PONG) handle(JSON.parse(data));
    if (socket && !awaited.has('view')) dials.reset();
  }

  function handle(frame: ServerFrame): void {
    if (!('type' in frame) || (frame.type !== 'done' && frame.type !== 'refused')) {
      if ('type' in frame) awaited.delete(frame.type);
      options.onMessage(frame as Message);
    } else if (frame.id !== undefined) {
      const { type: _, id, ...answer } = frame;
      const onAnswer = awaited.get(id)?.onAnswer;
      awaited.delete(id);
      onAnswer?.(answer);
    } else if (frame.type === 'refused' && awaited.has('view')) {
      redial(frame.error);
    }
  }

  function drop(trouble: Refusal = refuse('connection-lost').error): void {
    const [old, lost] = [socket, [...awaited.values()]];
    socket = null;
    old?.close();
    awaited.clear();
    clearTimeout(pingTimer);
    if (old) options.onTrouble(trouble);
    for (const { onAnswer } of lost) onAnswer?.(refuse('connection-lost'));
  }

  function redial(trouble?: Refusal): void {
    dials.start(tokens.length > 0 ? 0 : Math.random() * SPECTATOR_DELAY_MS);
    drop(trouble);
  }

  function checkAnswers(): void {
    for (const [key, { sentAt }] of awaited) {
      const waitedMs = performance.now() - sentAt;
      if (waitedMs > (key === PONG ? PONG_WITHIN_MS : TABLE_WITHIN_MS)) return void redial();
      if (waitedMs < DOUBT_AFTER_MS || tokens.length === 0) continue;
      if (key === PONG) dials.start();
      else if (!awaited.has(PONG) && Date.now() - receivedAt >= DOUBT_AFTER_MS) request(PONG, PING);
    }
  }

  const timer = setInterval(() => {
    checkAnswers();
    if (socket && isVisible() !== wasVisible) requestView();
    options.onTick();
  }, TICK_MS);
  dials.start();

  return {
    requestView,
    send(command, as, onAnswer) {
      const id = ++lastId;
      request(id, JSON.stringify({ type: 'command', id, as, command }), onAnswer);
    },
    isFresh: () => Math.abs(Date.now() - receivedAt) < PING_EVERY_MS + PONG_WITHIN_MS + 2 * TICK_MS,
    reconnect() {
      dials.reset();
      redial();
    },
    close() {
      isClosed = true;
      clearInterval(timer);
      dials.reset();
      drop();
    },
  };
}
