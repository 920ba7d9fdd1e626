import { Outbox } from '../../../core/room/outbox.ts';

/** What goes wrong around the objects. A schedule changes these as it goes. */
export function calm() {
  return { latencyMs: () => 1, isLost: () => false, alarmDelays: () => [0], errors: [] };
}

/**
 * A Durable Object on virtual time, with its alarm and its outbox. `wake` is its constructor: it is
 * given the platform, and returns the methods that others call, with `alarm` and `deliver`.
 */
export function simulatedObject(world, faults, wake) {
  const pending = new Map();
  let life = 0;
  let alarmAt = null;
  let running = null;
  let isRinging = false;

  const object = {
    isDiskFull: false,
    now: world.now,
    noteRefusal() {},
    owed: () => [...pending.keys()],
    /** Its methods, for a caller that is not an object. */
    get live() {
      running ??= start();
      return running.methods;
    },
    /** Loses its memory, its timers and the calls that it was waiting for. */
    crash() {
      life++;
      running = null;
      isRinging = false;
    },
  };

  function write(change) {
    if (object.isDiskFull) throw new Error('The disk is full');
    change();
  }

  function start() {
    const born = life;
    const later = (delayMs, task) => world.later(delayMs, () => born === life && task());
    /** The call or its answer may be lost, and both cross as JSON. */
    const call = (other, method, ...given) =>
      new Promise((resolve, reject) => {
        const text = JSON.stringify(given);
        world.later(faults.latencyMs(), () => {
          let settle = null;
          try {
            if (faults.isLost()) throw new Error('A call was lost');
            const answer = JSON.stringify(other.live[method](...JSON.parse(text)) ?? null);
            if (faults.isLost()) throw new Error('A call was lost');
            settle = () => resolve(JSON.parse(answer));
          } catch (error) {
            settle = () => reject(error);
          }
          later(faults.latencyMs(), settle);
        });
      });
    const report = (error) => faults.errors.push(error);
    const platform = { version: '', now: world.now, later, alarmBy, report };
    const store = {
      list: () => pending,
      put: (address, value) => write(() => pending.set(address, value)),
      delete: (address) => write(() => pending.delete(address)),
    };
    const outbox = new Outbox({ ...platform, store }, async (address) => methods.deliver(address));
    const post = (address, delayMs) => outbox.post(address, delayMs);
    const methods = wake({ ...platform, post, call, write }, object);
    return { methods, outbox };
  }

  function alarmBy(at) {
    if (alarmAt !== null && alarmAt <= at) return;
    alarmAt = at;
    for (const lateMs of faults.alarmDelays())
      world.later(Math.max(1, at - world.now()) + lateMs, ring);
  }

  /** Like the runtime's, it rings again after a crash, and never twice at once. */
  async function ring() {
    if (isRinging) return void world.later(20, ring);
    const born = life;
    let isDone = false;
    world.later(6000, () => !isDone && born !== life && ring());
    isRinging = true;
    alarmAt = null;
    for (const task of [() => object.live.alarm(), () => running.outbox.flush()]) {
      try {
        const result = task();
        if (result) await result;
      } catch (error) {
        faults.errors.push(error);
        alarmBy(world.now() + 2000);
      }
    }
    isDone = true;
    if (born === life) isRinging = false;
  }

  return object;
}
