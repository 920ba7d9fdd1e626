import { setTimeout as sleep } from 'node:timers/promises';

const GIVE_UP_AFTER_MS = 1000;
const RETRY_MS = 20;

/** A server that was just killed takes a moment to let go of its port. */
export async function retryWhileTaken<Taken>(take: () => Promise<Taken>): Promise<Taken> {
  for (let waitedMs = 0; ; waitedMs += RETRY_MS) {
    try {
      return await take();
    } catch (error) {
      const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      if (!isTaken || waitedMs >= GIVE_UP_AFTER_MS) throw error;
    }
    await sleep(RETRY_MS);
  }
}
