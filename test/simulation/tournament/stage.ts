import { parse } from 'valibot';
import { newNonce, newToken } from '../../../client/random.ts';
import { gameOf } from '../../../core/games/catalog.ts';
import { PROTOCOL_VERSION } from '../../../core/protocol/messages.ts';
import { Room } from '../../../core/room/room.ts';
import { TournamentLink } from '../../../core/room/tournament-link.ts';
import { refuse } from '../../../core/table/refusals.ts';
import { NO_OUTAGES } from '../../../core/table/uptime.ts';
import { Director } from '../../../core/tournament/director.ts';
import { NewTournament } from '../../../core/tournament/schemas.ts';
import { readTournamentSettings } from '../../../core/tournament/settings.ts';
import { memoryStore } from '../store.ts';
import { virtualWorld } from '../world.ts';
import { calm, simulatedObject } from './objects.ts';

const RATE = { burst: 1000, perSecond: 1000 };

/** A real tournament, its tables and their outboxes on virtual time. Call `world.restore()` when done. */
export function stageTournament(request, count, seed = 1) {
  const world = virtualWorld(seed);
  const faults = calm();
  const tables = new Map();
  const peers = new Map();
  let parts = [];

  function tableAt(id) {
    if (tables.has(id)) return tables.get(id);
    const table = simulatedObject(world, faults, (platform) => {
      const room = new Room(
        {
          ...platform,
          store: table.store,
          copy: '',
          uptime: () => set.uptime,
          newSecret: newToken,
          list() {},
          changed: () => link.changed(),
          refusalFor: () => refuse('storage-full'),
        },
        RATE,
      );
      const show = (_, board) => platform.call(tournament, 'show', id, board);
      const link = new TournamentLink({ ...platform, show }, room);
      return {
        room,
        obey: (order) => link.obey(id, order),
        watch: () => link.watch(),
        alarm: () => room.alarm(),
        deliver: () =>
          link.deliver((report) => platform.call(tournament, 'takeReport', id, report)),
      };
    });
    table.store = memoryStore(world, table);
    tables.set(id, table);
    return table;
  }

  const tournament = simulatedObject(world, faults, (platform) => {
    const store = {
      load: () => parts.map((text) => JSON.parse(text)),
      save: (changed) =>
        platform.write(() => {
          for (const [number, part] of changed) parts[number] = JSON.stringify(part);
        }),
      erase() {
        parts = [];
      },
    };
    const director = new Director(
      {
        ...platform,
        store,
        uptime: () => set.uptime,
        newTableId: newNonce,
        order: (id, order) => platform.call(tableAt(id), 'obey', order),
        watch: (id) => platform.call(tableAt(id), 'watch'),
        changed() {},
      },
      RATE,
    );
    for (const [peer, greeting] of peers) director.wall.feed.connect(peer, greeting);
    return {
      director,
      alarm: () => director.alarm(),
      show: (id, board) => director.wall.show(id, board),
      takeReport: (id, report) => director.takeReport(id, report),
      deliver: (address) => address.startsWith('table/') && director.orderTable(address.slice(6)),
    };
  });

  function greet(peer, topics) {
    const hello = JSON.stringify({ type: 'hello', protocol: PROTOCOL_VERSION, topics });
    tournament.live.director.wall.feed.receive(peer, hello);
  }

  const organiser = newToken();
  const tokens = [];
  const set = {
    world,
    faults,
    tournament,
    tables,
    organiser,
    /** By entrant. */
    tokens,
    uptime: NO_OUTAGES,
    view: (token = null) => tournament.live.director.view(token),
    command: (command, token = organiser) => tournament.live.director.command(token, command),
    enter(name, token = newToken()) {
      const answer = tournament.live.director.enter(token, { name, invite: 'invite' }, 'weur');
      if (!answer.error) tokens[answer.entrant] = token;
      return answer;
    },
    /** Its followers greet it again, as clients do when a crash has closed their sockets. */
    crash() {
      tournament.crash();
      for (const [peer, { topics }] of peers) world.later(100, () => greet(peer, topics));
    },
    running: () => set.view().pairings.filter(({ result }) => !result),
    room: ({ table }) => tableAt(table).live.room,
    /** A command from a seat of a pairing's table. */
    send: (pairing, seat, command) =>
      set.room(pairing).request(tokens[pairing.entrants[seat]], command),
    move(pairing, seat, move) {
      const { ticket } = set.room(pairing).view.seats[seat];
      return set.send(pairing, seat, { type: 'move', move, ticket, nonce: newNonce() });
    },
    /** Shows up, and makes some legal move if it is the seat's turn. */
    playAny(pairing, seat) {
      set.send(pairing, seat, { type: 'nudge' });
      const { view } = set.room(pairing);
      if (!view?.turn.includes(seat)) return;
      const moves = gameOf(view.game).rules.moves(view.state, seat);
      set.move(pairing, seat, world.pick(moves));
    },
    /** Follows topics on a socket that outlives a crash. Returns them by name, and all frames. */
    follow(...topics) {
      const seen = { frames: [] };
      const peer = {
        send(frame) {
          const { type, topic, entries } = JSON.parse(frame);
          const all = Object.entries({ ...(type === 'changes' && seen[topic]), ...entries });
          seen[topic] = Object.fromEntries(all.filter(([, value]) => value !== null));
          seen.frames.push(frame);
        },
        close() {},
        remember: (greeting) => peers.set(peer, greeting),
        pingedAt: world.now,
      };
      tournament.live.director.wall.feed.connect(peer);
      greet(peer, topics);
      return seen;
    },
  };

  const settings = readTournamentSettings(
    parse(NewTournament, { name: 'Cup', format: 'swiss', breakMs: 0, ...request }),
  );
  const creation = { id: 'cup', token: organiser, invite: 'invite', code: 'ACDEFG', settings };
  tournament.live.director.create({ ...creation, region: 'weur' });
  for (let number = 0; number < count; number++) set.enter(`P${number}`);
  return set;
}
