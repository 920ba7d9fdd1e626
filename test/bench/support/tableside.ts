import { PONG, PROTOCOL_VERSION } from '../../../core/protocol/messages.ts';
import { apiAt } from '../../support/api.ts';
import { openSocket } from './wire.ts';

const CLOCK = { initialMs: 600_000, incrementMs: 5000 };

/** A Gomoku table of the product, with running clocks. */
export const tablesideWire = {
  async create(origin, listed = false) {
    const settings = { game: 'gomoku', options: { opening: 'free' }, clock: CLOCK, listed };
    const { id, path, tokens } = await apiAt(origin).table(settings, ['Black', 'White']);
    return { id, url: `${origin}/api${path}/socket`, tokens };
  },

  join({ url, tokens }, seat, watcher) {
    let [ply, seq, ticket, lastId] = [0, 0, 0, 0];
    const send = (frame) => socket.send(JSON.stringify(frame));
    const command = (command) => send({ type: 'command', id: ++lastId, command });

    function follow(event) {
      if (event.seq <= seq) return;
      if (event.seq !== ++seq) throw new Error(`Event ${seq} was skipped`);
      if (event.type !== 'moved') return;
      if (event.seat === seat) ticket = seq;
      watcher.see(++ply);
    }

    function show(view) {
      watcher.views = (watcher.views ?? 0) + 1;
      [ply, seq, ticket] = [view.match.ply, view.seq, view.seats[seat]?.ticket];
      if (view.seats[seat]?.heard === false) command({ type: 'nudge' });
      watcher.see(ply);
    }

    const socket = openSocket(seat === null ? url : `${url}?player`, watcher, (data) => {
      if (data.length === PONG.length) return;
      const frame = JSON.parse(data);
      if (Array.isArray(frame)) for (const event of frame) follow(event);
      else if (frame.type === 'view') show(frame.view);
      else if (frame.audience) watcher.lines = (watcher.lines ?? 0) + frame.audience.said.length;
      else if (frame.type === 'refused') throw new Error(frame.error.message);
    });
    socket.once('open', () =>
      send({
        type: 'hello',
        protocol: PROTOCOL_VERSION,
        tokens: seat === null ? [] : [tokens[seat]],
      }),
    );
    const move = ({ name }) => command({ type: 'move', move: name, ticket, thinkMs: 0 });
    return { socket, move };
  },
};

export const listedWire = {
  ...tablesideWire,
  create: (origin) => tablesideWire.create(origin, true),
};
