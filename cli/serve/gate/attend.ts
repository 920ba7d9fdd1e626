import type { WebSocket } from 'ws';
import { MAX_MESSAGE_BYTES, MAX_UNREAD_BYTES, SILENT_SOCKET_MS } from '../../../core/limits.ts';
import { PING, PONG } from '../../../core/protocol.ts';
import { type Bucket, type Rate, spend } from '../../../core/room/bucket.ts';
import { frameOf } from './frame.ts';
import type { Trunk } from './trunk.ts';
import type { Visit } from './visit.ts';

/** Pings never reach the object's own limits. A socket that sends more than this is cut off. */
const PINGS: Rate = { burst: 1000, perSecond: 20 };
/** Well within the time after which a table takes a silent player for gone. */
const REPORT_PING_EVERY_MS = 15_000;
const PONG_FRAME = frameOf(PONG);

/** Passes frames between a client and its object. Resolves once the client has left. */
export async function attend(
  socket: WebSocket,
  { connection, inTurn }: Visit,
  trunk: Trunk,
  table: string,
): Promise<void> {
  const inbox: (string | null)[] = [];
  const pings: Bucket = { fullAt: 0 };
  let delivering = Promise.resolve();
  let pingReportedAt = 0;
  let isDismissed = false;

  const drop = (): void => {
    isDismissed = true;
    socket.terminate();
  };
  const close = (): void => {
    isDismissed = true;
    socket.close(1000);
  };
  const send = (frame: Buffer): void => {
    if (socket.bufferedAmount > MAX_UNREAD_BYTES) drop();
    else if (socket.readyState === socket.OPEN) connection.write(frame);
  };
  const channel = trunk.join({ table, send, close, drop, errandsQueued: 0 });
  const silence = setTimeout(drop, SILENT_SOCKET_MS);

  function countPing(): void {
    if (spend(pings, PINGS, Date.now()) > 0) drop();
  }

  function answerPing(): void {
    countPing();
    send(PONG_FRAME);
    if (Math.abs(Date.now() - pingReportedAt) < REPORT_PING_EVERY_MS) return;
    pingReportedAt = Date.now();
    channel.ping();
  }

  /** One frame at a time, and no more is read while some wait: a flood slows only its sender. */
  async function deliverAll(): Promise<void> {
    for (let text = inbox[0]; text !== undefined && !isDismissed; text = inbox[0]) {
      const frame = text;
      await inTurn(() => channel.deliver(frame));
      inbox.shift();
    }
    if (socket.isPaused) socket.resume();
  }

  socket.on('ping', countPing).on('pong', countPing);
  socket.on('message', (data, isBinary) => {
    if (isDismissed) return countPing();
    silence.refresh();
    // One character over the limit is enough for the object to refuse a frame.
    const text = isBinary ? null : String(data).slice(0, MAX_MESSAGE_BYTES + 1);
    if (text === PING) answerPing();
    else if (inbox.push(text) === 1) delivering = deliverAll();
    else socket.pause();
  });
  // At a broken or oversized frame ws sends the close code that says so, and would then read on.
  socket.on('error', () => setImmediate(() => socket.pause()));

  await new Promise((resolve) => socket.on('close', resolve));
  clearTimeout(silence);
  // What a client sent just before it left still counts.
  await delivering;
  channel.leave();
}
