import { newToken } from '../../client/random.ts';
import { afterOutage, BEAT_EVERY_MS, withAnyGap } from '../../core/protocol/supervision.ts';
import { Room } from '../../core/room/room.ts';
import { refuse } from '../../core/table/refusals.ts';
import { memoryStore } from './store.ts';

/** What the Durable Object and its host are to a real `Room`, on virtual time and with faults on call. */
export function simulatedService(world) {
  let life = 0;
  let timers = 0;
  let heartbeat = { log: '', downMs: 0, upSince: 0, at: 0 };
  /** Beats are not simulated one by one. From this time on they are taken to come. */
  let beatsFrom = 0;
  /** While the service is frozen, all that it has yet to run. */
  let backlog = null;
  const service = {
    room: null,
    store: null,
    /** How wrong its machine's clock is. */
    skewMs: 0,
    now: () => world.now() + service.skewMs,
    copy: '',
    version: 'first',
    isDiskFull: false,
    isDown: false,
    /** The truth, in the world's time: each stretch in which it could not have taken a move. */
    outages: [],
    /** Open sockets, each with what it was asked to remember. */
    peers: new Map(),
    errors: [],
    alarmAt: null,
    alarmsSet: 0,
    /** The delays after which an alarm is delivered: one, or more for a repeat. */
    alarmDelays: () => [0],

    /** Runs a task now or, if the service is frozen, when it thaws. */
    run: (task) => (backlog ? backlog.push(task) : task()),
    isTroubled: () => service.isDiskFull || world.now() < beatsFrom,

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

    /** Is killed, and started again after a while. Its clock may have been set by then. */
    restart(downMs, stepMs = 0) {
      service.isDown = true;
      service.crash();
      freeze(downMs, () => {
        service.isDown = false;
        service.skewMs += stepMs;
        heartbeat = afterOutage(heartbeat, service.now());
        wake();
      });
    },

    /** Stands still, and wakes with its sockets and with its alarm ringing before any beat. */
    suspend: (ms) => freeze(ms),

    /** The supervisor restarts it at its next beat. Until then it runs on the new time. */
    stepClock(stepMs) {
      const untilBeatMs = world.below(BEAT_EVERY_MS);
      heartbeat = { ...heartbeat, at: service.now() - (BEAT_EVERY_MS - untilBeatMs) };
      beatsFrom = Infinity;
      service.skewMs += stepMs;
      if (service.alarmAt !== null) ringAt(service.alarmAt);
      world.later(untilBeatMs, () => service.restart(150));
    },

    /** Nothing tells the table beforehand, as on Cloudflare, so the outage begins at the first refusal. */
    fillDisk(ms) {
      service.isDiskFull = true;
      world.later(ms, () => {
        service.isDiskFull = false;
        for (const outage of service.outages) outage.to ??= world.now();
      });
    },
    noteRefusal() {
      if (service.outages.every(({ to }) => to)) service.outages.push({ from: world.now() });
    },
  };
  service.store = memoryStore(world, service);

  function freeze(ms, onThaw = () => {}) {
    if (world.now() >= beatsFrom) {
      heartbeat = { ...heartbeat, at: service.now() - world.below(BEAT_EVERY_MS) };
    }
    beatsFrom = world.now() + ms + 1 + world.below(BEAT_EVERY_MS);
    service.outages.push({ from: world.now(), to: world.now() + ms });
    backlog = [];
    world.later(ms, () => {
      const tasks = backlog;
      backlog = null;
      onThaw();
      for (const task of tasks) task();
    });
    world.later(beatsFrom - world.now() - 1, uptime);
  }

  function uptime() {
    const now = service.now();
    heartbeat = world.now() < beatsFrom ? withAnyGap(heartbeat, now) : { ...heartbeat, at: now };
    const { log, downMs, upSince } = heartbeat;
    return { log, downMs, upSince };
  }

  function ringAt(at, lateMs = 0) {
    world.later(Math.max(0, at - service.now()) + lateMs, () => service.run(() => fire(at)));
  }

  function fire(at) {
    if (service.alarmAt === at) service.alarmAt = null;
    try {
      service.room.alarm();
    } catch (error) {
      service.errors.push(error);
      ringAt(at, 2000);
    }
  }

  function wake() {
    const born = ++life;
    timers = 0;
    const platform = {
      store: service.store,
      copy: service.copy,
      version: service.version,
      uptime,
      now: service.now,
      newSecret: newToken,
      later(delayMs, task) {
        timers++;
        world.later(delayMs, () =>
          service.run(() => {
            if (born !== life) return;
            timers--;
            task();
          }),
        );
      },
      alarmBy(at) {
        if (service.alarmAt !== null && service.alarmAt <= at) return;
        service.alarmAt = at;
        service.alarmsSet++;
        for (const lateMs of service.alarmDelays()) ringAt(at, lateMs);
      },
      post() {},
      lobby: { load() {}, save() {}, tell: async () => 0 },
      report: (error) => service.errors.push(error),
      refusalFor: () => refuse(service.isDiskFull ? 'storage-full' : 'server-error'),
    };
    service.room = new Room(platform, { burst: 1000, perSecond: 1000 });
    for (const [peer, greeting] of service.peers) service.room.connect(peer, greeting);
  }

  wake();
  return service;
}
