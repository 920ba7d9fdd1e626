import type { WebSocket } from 'ws';
import { MAX_MESSAGE_BYTES, maxUnreadBytes, QUIET_AFTER_MS } from '../../core/limits.ts';
import { PING, PONG } from '../../core/protocol/messages.ts';
import { type Bucket, type Rate, spend } from '../../core/room/token-bucket.ts';
import type { ClientRequest } from './client-request.ts';
import type { Multiplexer } from './multiplexer.ts';

/** Pings never reach the object's own limits. A socket that sends more than this is cut off. */
const PINGS: Rate = { burst: 1000, perSecond: 20 };
const PONG_TEXT = Buffer.from(PONG);
const AS_TEXT = { binary: false };

/** Passes frames between a client and its object. Resolves once the client has left. */
export async function pumpFrames(
  socket: WebSocket,
  { address, semaphore }: ClientRequest,
  multiplexer: Multiplexer,
  onQuiet: (isQuiet: boolean) => void,
): Promise<void> {
  const inbox: (string | null)[] = [];
  const pings: Bucket = { fullAt: 0 };
  let delivering = Promise.resolve();
  let isQuiet = false;
  let isClosing = false;
  let largestFrame = 0;

  const drop = (): void => {
    isClosing = true;
    socket.terminate();
  };
  const close = (): void => {
    isClosing = true;
    socket.close(1000);
  };
  const send = (text: Buffer): void => {
    largestFrame = Math.max(largestFrame, text.length);
    if (socket.bufferedAmount > maxUnreadBytes(largestFrame)) drop();
    else if (socket.readyState === socket.OPEN) socket.send(text, AS_TEXT);
  };
  const channel = multiplexer.join({ address, send, close, drop, queuedSends: 0 });

  const quietTimer = setTimeout(() => setQuiet(true), QUIET_AFTER_MS);

  /** Only changes are passed on, so a crowd's pings cost its object nothing. */
  function setQuiet(value: boolean): void {
    if (isQuiet === value) return;
    isQuiet = value;
    channel.setQuiet(value);
    onQuiet(value);
  }

  function countPing(): void {
    if (spend(pings, PINGS, Date.now()) > 0) drop();
  }

  function answerPing(): void {
    countPing();
    send(PONG_TEXT);
  }

  /** One frame at a time, and no more is read while some wait: a flood slows only its sender. */
  async function deliverAll(): Promise<void> {
    for (let text = inbox[0]; text !== undefined && !isClosing; text = inbox[0]) {
      const frame = text;
      await semaphore(() => channel.deliver(frame));
      inbox.shift();
    }
    if (socket.isPaused) socket.resume();
  }

  socket.on('ping', countPing).on('pong', countPing);
  socket.on('message', (data, isBinary) => {
    if (isClosing) return countPing();
    quietTimer.refresh();
    setQuiet(false);
    // One character over the limit is enough for the object to refuse a frame.
    const text = isBinary ? null : String(data).slice(0, MAX_MESSAGE_BYTES + 1);
    if (text === PING) answerPing();
    else if (inbox.push(text) === 1) delivering = deliverAll();
    else socket.pause();
  });
  // At a broken or oversized frame ws sends the close code that says so, and would then read on.
  socket.on('error', () => setImmediate(() => socket.pause()));

  await new Promise((resolve) => socket.on('close', resolve));
  clearTimeout(quietTimer);
  // What a client sent just before it left still counts.
  await delivering;
  channel.leave();
}
