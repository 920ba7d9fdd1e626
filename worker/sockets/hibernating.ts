import { maxUnreadBytes } from '../../core/limits.ts';
import type { Transport } from './peer.ts';

/** Asking the runtime what is unread, for every frame, would slow a broadcast. */
const CHECK_EVERY_BYTES = 16 * 1024;

/** A WebSocket that the runtime keeps open while its object hibernates. Its first tag is its address. */
export function hibernating(ctx: DurableObjectState, socket: WebSocket): Transport {
  let uncheckedBytes = 0;
  let largestFrame = 0;
  return {
    address: ctx.getTags(socket)[0] ?? '',
    send(frame) {
      uncheckedBytes += frame.length;
      largestFrame = Math.max(largestFrame, frame.length);
      if (uncheckedBytes >= CHECK_EVERY_BYTES) {
        uncheckedBytes = 0;
        // What is never read would pile up in the memory that everyone at the object shares.
        if (socket.bufferedAmount > maxUnreadBytes(largestFrame)) return false;
      }
      ignoringGone(() => socket.send(frame));
      return true;
    },
    close: () => ignoringGone(() => socket.close(1000)),
    pingedAt: () => ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0,
    attach: (attachment) => socket.serializeAttachment(attachment),
  };
}

function ignoringGone(useSocket: () => void): void {
  try {
    useSocket();
  } catch {
    // The other end has gone, and the close event that follows cleans up.
  }
}
