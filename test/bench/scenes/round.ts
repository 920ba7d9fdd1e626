import { setTimeout as sleep } from 'node:timers/promises';
import { median, now } from '../support/figures.ts';
import { forMs, MAX_MOVES, openMatch } from '../support/match.ts';
import { newFolder } from '../support/processes.ts';
import { spectatorsOf } from '../support/spectators.ts';
import { enter, inParallel } from '../support/wire.ts';
import { WIRES } from '../support/wires.ts';
import { playWatched } from './watched.ts';

const SPECTATORS = 1000;
const TABLES = 200;
const CHECKED_AFTER_CRASH = 20;

/** Puts a fresh server through every scene. Each measure is a list of samples. */
export async function runRound(contender) {
  const data = newFolder();
  const wire = await WIRES[contender.wire]();
  const server = await contender.launch(data);
  const stage = { contender, data, wire, server, open: () => openMatch(wire, server.origin) };
  const measures = {};
  for (const scene of [lateJoin, duel, slowDuel, crowd, manyTables]) {
    Object.assign(measures, await scene(stage));
  }
  return measures;
}

/** Also warms the server up. */
async function lateJoin({ wire, open }) {
  const joinBytes = await inParallel(20, 20, async () => {
    const match = await open();
    await match.play(100);
    const latecomer = await enter(wire, match.room, null);
    latecomer.leave();
    match.leave();
    return latecomer.bytes;
  });
  return { joinBytes };
}

async function duel({ server, open }) {
  const goOn = forMs(1500);
  const measures = { aloneMs: [], aloneCpuMs: [], moveBytes: [] };
  while (goOn()) {
    const match = await open();
    const cpuBefore = server.cpuMs();
    const moves = await match.play(MAX_MOVES, { goOn });
    match.leave();
    if (moves.length === 0) break;
    measures.aloneCpuMs.push((server.cpuMs() - cpuBefore) / moves.length);
    measures.aloneMs.push(...moves.map(({ ms }) => ms));
    measures.moveBytes.push(median(moves.map(({ bytes }) => bytes)));
  }
  return measures;
}

/** With pauses, no move waits for work left over from the one before. */
async function slowDuel({ open }) {
  const match = await open();
  const moves = await match.play(50, { goOn: forMs(700), pauseMs: 10 });
  match.leave();
  return { pausedMs: moves.map(({ ms }) => ms) };
}

async function crowd({ contender, server, open }) {
  const match = await open();
  const spectators = await spectatorsOf(contender.wire, match.room);
  // At the same pace, since a processor that has had a rest is slower.
  const unwatched = contender.wire === 'tableside' ? await match.play(20, { pauseMs: 100 }) : [];
  await spectators.join(SPECTATORS);
  await playWatched(server, match, spectators, { count: 4, pauseMs: 100 });
  const paced = await playWatched(server, match, spectators, { count: 20, pauseMs: 100 });

  const cpuBefore = server.cpuMs();
  const burst = await match.play(40, { goOn: forMs(1000) });
  await spectators.seenBy(match.ply);
  const burstCpuMs = [(server.cpuMs() - cpuBefore) / burst.length];
  await spectators.leave();
  match.leave();
  const waits = (moves) => moves.map(({ ms }) => ms);
  return { ...paced, unwatchedMs: waits(unwatched), burstMs: waits(burst), burstCpuMs };
}

/** Every table plays as fast as it can, until the server is killed in mid-play. */
async function manyTables(stage) {
  const matches = await inParallel(TABLES, 10, stage.open);
  const played = () => matches.reduce((sum, { ply }) => sum + ply, 0);
  let isKilled = false;
  const plays = matches.map((match) =>
    match.play(MAX_MOVES).catch((error) => {
      if (!isKilled) throw error;
    }),
  );
  await sleep(300);
  const [startedAt, playedBefore] = [now(), played()];
  // A server that ran out of points to play would look slower than it is.
  await Promise.race([sleep(1700), ...plays]);
  const movesPerSecond = [((played() - playedBefore) * 1000) / (now() - startedAt)];
  isKilled = true;
  await stage.server.kill();
  return { movesPerSecond, intact: await survivors(stage, matches.slice(0, CHECKED_AFTER_CRASH)) };
}

/** Whether each match, after a restart, has every move that a player had been shown. */
async function survivors({ contender, data, wire, server }, matches) {
  const restarted = await contender.launch(data);
  const intact = await Promise.all(
    matches.map(async ({ room, ply }) => {
      const moved = { ...room, url: room.url.replace(server.origin, restarted.origin) };
      const seen = await Promise.race([enter(wire, moved, null).catch(() => null), sleep(2000)]);
      return seen?.ply >= ply;
    }),
  );
  await restarted.kill();
  return intact;
}
