import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { newNonce } from '../../client/random.ts';
import { games } from '../../core/games/catalog.ts';
import { verifyRecord } from '../../core/records/verify.ts';
import { isRefused } from '../../core/refusal.ts';
import { apiAt } from '../support/api.ts';
import { startServer } from '../support/server.ts';
import { talkOver } from '../support/socket.ts';

const SETTINGS = [
  { game: 'gomoku', seats: 2 },
  { game: 'pig', seats: 2 },
  { game: 'three-dice', seats: 2 },
  { game: 'craps', seats: 2 },
  { game: 'frogs', seats: 2 },
];
const pick = (items) => items[Math.floor(Math.random() * items.length)];

/**
 * Plays at many tables, half by HTTP and half by socket, while the server is killed at random
 * moments. Returns how many moves were acknowledged, and all that was wrong afterwards.
 */
export async function playUnderFire({ tables, kills }) {
  const server = await startServer();
  const api = apiAt(server.origin);
  const problems = [];
  const matches = [];
  let acknowledged = 0;
  let isOver = false;

  async function newMatch(index) {
    const settings = { ...SETTINGS[index % SETTINGS.length], clock: { perMoveMs: 120_000 } };
    const match = { made: await api.table(settings, ['Ada', 'Bo']), acknowledged: [] };
    matches.push(match);
    return match;
  }

  /** Makes one move, and returns false if the match has ended. Throws if the server is away. */
  async function step(match, talk) {
    const { made } = match;
    const view = talk ? (await talk.hello(...made.tokens)).view : await made.view();
    if (view.status === 'finished') return false;
    const seat = pick(view.turn);
    const move = pick(games[view.game].rules.moves(view.state, seat));
    const command = { type: 'move', move, ticket: view.seats[seat].ticket, nonce: newNonce() };
    const answer = talk
      ? await talk.command(command, seat)
      : (await api.call('POST', `${made.path}/moves`, made.tokens[seat], command)).body;
    // A race counts down first.
    if (answer.error?.code === 'not-yet') return true;
    if (isRefused(answer)) {
      problems.push(`${made.id}: "${move}" was refused as ${answer.error.code}`);
      return false;
    }
    const { dice } = (talk ? talk.events() : answer.match.recent).findLast((made) => made.move);
    match.acknowledged.push({ ply: view.match.ply, seat, move, dice });
    acknowledged++;
    return true;
  }

  async function keepPlaying(match, index) {
    while (!isOver) {
      const socket =
        index % 2 === 1 && new WebSocket(`${server.origin}/api${match.made.path}/socket`);
      const talk = socket && talkOver(socket);
      try {
        if (socket) await new Promise((open, fail) => socket.on('open', open).on('error', fail));
        while (!isOver && (await step(match, talk))) await sleep(Math.random() * 100);
        if (!isOver) match = await newMatch(index);
      } catch {
        await sleep(200);
      }
      if (socket) socket.terminate();
    }
  }

  async function check(match) {
    const { made } = match;
    // A table that is not stuck takes one more move.
    await step(match);
    const record = await made.record();
    for (const { ply, ...expected } of match.acknowledged) {
      const { seat, move, dice } = record.moves[ply] ?? {};
      const isKept = JSON.stringify({ seat, move, dice }) === JSON.stringify(expected);
      if (!isKept) problems.push(`${made.id}: move ${ply + 1} was lost`);
    }
    if (new Set(match.acknowledged.map(({ ply }) => ply)).size < match.acknowledged.length) {
      problems.push(`${made.id}: two moves were acknowledged for one place`);
    }
    const { fault } = verifyRecord(games[record.game], record);
    if (fault) problems.push(`${made.id}: ${fault.message}`);
  }

  try {
    while (matches.length < tables) await newMatch(matches.length);
    const players = matches.map(keepPlaying);
    for (let kill = 0; kill < kills; kill++) {
      const target = acknowledged + 1 + Math.random() * 6 * tables;
      while (acknowledged < target && problems.length === 0) await sleep(Math.random() * 10);
      await server.kill();
      await server.restart();
    }
    isOver = true;
    await Promise.all(players);
    for (const match of matches) await check(match);
  } finally {
    isOver = true;
    await server.stop();
  }
  if (server.output.includes('"level":"error"')) problems.push(server.output);
  return { acknowledged, matches: matches.length, problems };
}
