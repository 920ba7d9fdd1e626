import { newToken } from '../../../client/random.ts';
import { PROTOCOL_VERSION } from '../../../core/protocol/messages.ts';
import { Relay } from '../../../core/room/relay.ts';
import { simulatedService } from '../../simulation/service.ts';

const RATE = { burst: 1000, perSecond: 1000 };

/** A scheduler whose time moves only when it is told to. */
export function manualTime() {
  let now = 0;
  const tasks = [];
  const time = {
    now: () => now,
    later(delayMs, task) {
      tasks.push({ at: now + delayMs, task });
      tasks.sort((a, b) => a.at - b.at);
    },
    /** Runs the next task. */
    step() {
      const { at, task } = tasks.shift();
      now = at;
      task();
    },
    async pass(ms) {
      const end = now + ms;
      for (;;) {
        await new Promise(setImmediate);
        if (!(tasks[0]?.at <= end)) break;
        time.step();
      }
      now = end;
    },
    waitingWithin: (ms) => tasks.filter(({ at }) => at <= now + ms).length,
  };
  return time;
}

export function newPeer(onClose = () => {}) {
  const peer = {
    frames: [],
    isClosed: false,
    send: (text) => peer.frames.push(JSON.parse(text)),
    close() {
      peer.isClosed = true;
      onClose(peer);
    },
    remember() {},
    pingedAt: () => 0,
    ofType: (wanted) => peer.frames.filter(({ type }) => type === wanted),
    moves: () =>
      peer.frames
        .filter(Array.isArray)
        .flat()
        .flatMap(({ move }) => move ?? []),
  };
  return peer;
}

/** Connects a peer to a room or a relay, and says hello. */
export function arrive(host, ...tokens) {
  const peer = newPeer(() => host.disconnect(peer));
  host.connect(peer);
  host.receive(peer, JSON.stringify({ type: 'hello', protocol: PROTOCOL_VERSION, tokens }));
  return peer;
}

/** A Gomoku match in a real room, to which relays can be added. */
export function crowdedTable() {
  const time = manualTime();
  const service = simulatedService(time);
  const { room } = service;
  const [host, ...tokens] = [newToken(), newToken(), newToken()];
  const { invite } = room.create('table', host, { game: 'gomoku', options: { opening: 'free' } });
  for (const token of tokens) room.request(token, { type: 'sit', name: 'Ann', invite });

  function play(...moves) {
    for (const move of moves) {
      const [seat] = room.view.turn;
      const { ticket } = room.view.seats[seat];
      const { error } = room.request(tokens[seat], { type: 'move', move, ticket });
      if (error) throw new Error(error.message);
    }
  }

  /** A relay, and the line to it, which can be cut. */
  function addRelay() {
    const line = {
      isCut: false,
      pushes: 0,
      checkIns: 0,
      forwards: 0,
      errors: [],
      relay: null,
      send(frame) {
        line.pushes++;
        if (!line.isCut) room.connections.setRelay(line, line.relay.push(frame));
      },
      /** Loses its memory, and keeps these sockets. */
      restart(peers = []) {
        line.relay = new Relay(
          { ...time, checkIn, forward, report: (error) => line.errors.push(error) },
          RATE,
        );
        for (const peer of peers) line.relay.connect(peer, { hashes: [], isHidden: false });
      },
    };
    async function checkIn(watching, reactions) {
      line.checkIns++;
      if (line.isCut) throw new Error('No line');
      if (!room.view) return null;
      room.connections.setRelay(line, { watching, isLookedAt: true });
      if (reactions) room.connections.react(reactions);
      room.connections.announceSoon();
      const copy = { view: room.view, presence: room.connections.presence() };
      await new Promise((resolve) => time.later(20, resolve));
      return copy;
    }
    async function forward(requests) {
      line.forwards++;
      if (line.isCut) throw new Error('No line');
      return room.audience.takeFromRelay(requests);
    }
    line.restart();
    return line;
  }

  return { time, service, room, host, tokens, play, addRelay };
}
