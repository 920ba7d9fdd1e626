import { newToken } from '../../client/random.ts';
import { KEPT_CHAT_LINES } from '../../core/limits.ts';
import { Room } from '../../core/room/room.ts';

/** Keeps text, as the real store does, so that nothing is shared with the running table. */
function memoryStore(isFull) {
  const store = {
    rows: [],
    secrets: null,
    finished: [],
    said: [],
    matches: (after, limit = Infinity) =>
      store.finished.slice(after, after + limit).map((text) => JSON.parse(text)),
    chat: () => store.said.slice(-KEPT_CHAT_LINES).map((text) => JSON.parse(text)),
    history(seq, lastSeq = Infinity) {
      const rows = store.rows.filter((row) => row.seq >= seq && row.seq <= lastSeq);
      const events = rows.flatMap((row) => JSON.parse(row.events));
      return { opening: JSON.parse(rows[0].snapshot), events };
    },
    eventsFrom: (seq, commands) =>
      store.rows
        .filter((row) => row.seq >= seq)
        .slice(0, commands)
        .flatMap((row) => JSON.parse(row.events)),
    load() {
      if (!store.secrets) return null;
      const { seq } = store.rows.findLast((row) => row.snapshot);
      return { ...store.history(seq), secrets: JSON.parse(store.secrets) };
    },
    save({ entry, secrets, match, said }) {
      if (isFull()) throw new Error('The disk is full');
      if (entry) store.rows.push({ ...entry, snapshot: JSON.stringify(entry.snapshot) });
      if (match) store.finished.push(JSON.stringify(match));
      if (said) store.said.push(JSON.stringify(said));
      if (secrets) store.secrets = JSON.stringify(secrets);
    },
    erase() {
      store.rows = [];
      store.secrets = null;
    },
  };
  return store;
}

/** What the Durable Object is to a real `Room`, on virtual time and with its faults on call. */
export function simulatedService(world) {
  let life = 0;
  let timers = 0;
  const service = {
    room: null,
    isDiskFull: false,
    store: memoryStore(() => service.isDiskFull),
    /** Open sockets, each with what it was asked to remember. */
    peers: new Map(),
    outages: [],
    errors: [],
    alarmAt: null,
    alarmsSet: 0,
    /** The delays after which an alarm is delivered: one, or more for a repeat. */
    alarmDelays: () => [0],

    /** Loses all that is in memory and keeps the sockets. Like workerd, not while a timer waits. */
    hibernate() {
      if (timers === 0) wake();
    },

    /** Loses the sockets and the timers too. */
    crash() {
      const peers = [...service.peers.keys()];
      service.peers.clear();
      wake();
      for (const peer of peers) peer.close();
    },
  };

  function fire(at) {
    if (service.alarmAt === at) service.alarmAt = null;
    try {
      service.room.alarm();
    } catch (error) {
      service.errors.push(error);
      world.later(2000, () => fire(at));
    }
  }

  function wake() {
    const born = ++life;
    timers = 0;
    const platform = {
      store: service.store,
      outages: service.outages,
      now: world.now,
      newSecret: newToken,
      later(delayMs, task) {
        timers++;
        world.later(delayMs, () => {
          if (born !== life) return;
          timers--;
          task();
        });
      },
      alarmBy(at) {
        if (service.alarmAt !== null && service.alarmAt <= at) return;
        service.alarmAt = at;
        service.alarmsSet++;
        for (const lateMs of service.alarmDelays()) {
          world.later(Math.max(0, at - world.now()) + lateMs, () => fire(at));
        }
      },
      list() {},
      report: (error) => service.errors.push(error),
    };
    service.room = new Room(platform, { burst: 1000, perSecond: 1000 });
    for (const [peer, hashes] of service.peers) service.room.connect(peer, hashes);
  }

  wake();
  return service;
}
