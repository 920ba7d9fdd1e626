import { newToken } from '../../../client/random.ts';
import { now, timed } from './figures.ts';
import { enter, inParallel } from './wire.ts';
import { WIRES } from './wires.ts';

const wire = await WIRES[process.argv[2]]();
const spectators = [];
const lastSeenAt = [];
const chat = { isOn: false, said: 0 };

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

  startChat(count, gapMs) {
    // From all over the crowd, so that most of them are at a relay.
    const stride = Math.floor(spectators.length / count);
    const tokens = Array.from({ length: count }, newToken);
    setInterval(
      () => {
        if (!chat.isOn) return;
        const index = chat.said++ % count;
        const text = `That was move ${lastSeenAt.length}, and I would have played elsewhere`;
        const command = { type: 'say', name: `Fan ${index}`, text, token: tokens[index] };
        spectators[index * stride].socket.send(JSON.stringify({ type: 'command', id: 1, command }));
      },
      // A relay's batches can bring two lines closer together than they were said.
      (gapMs + 1000) / count,
    );
    return count;
  },

  setChatting: (isOn) => Object.assign(chat, { isOn }),

  census: () => ({
    said: chat.said,
    fewestHeard: Math.min(...spectators.map(({ lines = 0 }) => lines)),
    count: spectators.length,
    compressed: spectators.filter(({ socket }) => socket.extensions !== '').length,
    /** A second view means that events were missed. */
    repaired: spectators.filter(({ views }) => views > 1).length,
  }),
};

process.on('message', async ({ method, args }) => process.send(await methods[method](...args)));
process.once('disconnect', () => process.exit());
process.send('ready');
