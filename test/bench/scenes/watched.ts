import { setTimeout as sleep } from 'node:timers/promises';

/** Plays moves before a crowd, each `pauseMs` after the last spectator has seen the one before. */
export async function playWatched(server, match, spectators, { count, pauseMs }) {
  const measures = { watchedMs: [], lastMs: [], watchedCpuMs: [] };
  let cpuMs = server.cpuMs();
  for (let made = 0; made < count; made++) {
    await sleep(pauseMs);
    const { ply, sentAt, ms } = await match.move();
    const lastSeenAt = await spectators.seenBy(ply);
    const cpuBefore = cpuMs;
    cpuMs = server.cpuMs();
    measures.watchedMs.push(ms);
    measures.lastMs.push(lastSeenAt[ply] - sentAt);
    measures.watchedCpuMs.push(cpuMs - cpuBefore);
  }
  return measures;
}
