import { now, timed } from './figures.ts';
import { enter, inParallel } from './wire.ts';
import { WIRES } from './wires.ts';

const wire = await WIRES[process.argv[2]]();
const spectators = [];
const lastSeenAt = [];

function note(ply) {
  lastSeenAt[ply] = now();
}

const methods = {
  join: (room, count, atOnce) =>
    inParallel(count, atOnce, () =>
      timed(async () => spectators.push(await enter(wire, room, null, note))),
    ),

  async seenBy(ply) {
    for (const spectator of spectators) await spectator.until(ply);
    return lastSeenAt;
  },

  census: () => ({
    count: spectators.length,
    compressed: spectators.filter(({ socket }) => socket.extensions !== '').length,
    /** A second view means that events were missed. */
    repaired: spectators.filter(({ views }) => views > 1).length,
  }),
};

process.on('message', async ({ method, args }) => process.send(await methods[method](...args)));
process.once('disconnect', () => process.exit());
process.send('ready');
