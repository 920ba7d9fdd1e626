import { setTimeout as sleep } from 'node:timers/promises';
import { now } from './figures.ts';
import { enter } from './wire.ts';

const SIZE = 15;
export const MAX_MOVES = 220;

/** Points in random order, coloured in pairs that shift from row to row, so that nobody wins. */
function drawnGame() {
  const points = Array.from({ length: SIZE * SIZE }, (_, cell) => {
    const [x, y] = [cell % SIZE, Math.floor(cell / SIZE)];
    const name = `${String.fromCharCode(97 + x)}${y + 1}`;
    return { cell, name, seat: ((x + 2 * y) >> 1) % 2, order: Math.random() };
  }).sort((a, b) => a.order - b.order);
  const bySeat = Object.groupBy(points, ({ seat }) => seat);
  return Array.from({ length: MAX_MOVES }, (_, ply) => bySeat[ply % 2][ply >> 1]);
}

/** A new room with both players connected. */
export async function openMatch(wire, origin) {
  const room = await wire.create(origin);
  const players = [await enter(wire, room, 0), await enter(wire, room, 1)];
  const points = drawnGame();

  const match = {
    room,
    players,
    ply: 0,

    /** Resolves once both players have the move. `ms` is how long the opponent waited for it. */
    async move() {
      const [mover, opponent] = [players[match.ply % 2], players[1 - (match.ply % 2)]];
      const ply = match.ply + 1;
      const [sentAt, bytesBefore] = [now(), opponent.bytes];
      mover.move(points[match.ply]);
      await opponent.until(ply);
      const ms = now() - sentAt;
      match.ply = ply;
      await mover.until(ply);
      return { ply, sentAt, ms, bytes: opponent.bytes - bytesBefore };
    },

    /** Makes up to `count` moves, each `pauseMs` after the last was seen. */
    async play(count, { pauseMs = 0, goOn = () => true } = {}) {
      const moves = [];
      while (moves.length < count && goOn()) {
        moves.push(await match.move());
        if (pauseMs > 0) await sleep(pauseMs);
      }
      return moves;
    },

    leave() {
      for (const player of players) player.leave();
    },
  };
  return match;
}

export function forMs(ms) {
  const endsAt = now() + ms;
  return () => now() < endsAt;
}
