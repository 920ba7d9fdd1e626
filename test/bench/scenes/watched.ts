import { setTimeout as sleep } from 'node:timers/promises';

/** Plays moves before a crowd, each `pauseMs` after the last spectator has seen the one before. */
export async function playWatched(server, match, spectators, { count, pauseMs }) {
  const measures = { watchedMs: [], lastMs: [] };
  const cpuBefore = server.cpuMs();
  for (let made = 0; made < count; made++) {
    const { ply, sentAt, ms } = await match.move();
    const lastSeenAt = await spectators.seenBy(ply);
    measures.watchedMs.push(ms);
    measures.lastMs.push(lastSeenAt[ply] - sentAt);
    await sleep(pauseMs);
  }
  return { ...measures, watchedCpuMs: [(server.cpuMs() - cpuBefore) / count] };
}
