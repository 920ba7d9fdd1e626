// The product's Worker, with a meter on all that Cloudflare bills and a clock that runs fast.
import product, * as objects from '../../../worker/index.ts';
import { SPEEDUP } from './speedup.ts';

const meter = { workerRequests: 0, objectRequests: 0, frames: 0, rows: 0, timerMs: 0 };

const real = { now: Date.now, setTimeout };
let epoch = 0;
let timedUntil = 0;

Date.now = () => {
  epoch ||= real.now();
  return epoch + (real.now() - epoch) * SPEEDUP;
};

// A waiting timer keeps its object awake. Timers that overlap are counted once.
globalThis.setTimeout = (task, delayMs) => {
  const from = Date.now();
  return real.setTimeout(() => {
    meter.timerMs += Math.max(0, from + delayMs - Math.max(from, timedUntil));
    timedUntil = Math.max(timedUntil, from + delayMs);
    task();
  }, delayMs / SPEEDUP);
};

function wrap(owner, method, around) {
  const original = owner[method];
  owner[method] = function (...args) {
    return around(original.bind(this), ...args);
  };
}

function count(owner, method, item) {
  wrap(owner, method, (original, ...args) => {
    meter[item]++;
    return original(...args);
  });
}

let isStorageMetered = false;

function meterStorage(storage) {
  if (isStorageMetered) return;
  isStorageMetered = true;
  const [all, sql, kv] = [storage, storage.sql, storage.kv].map(Object.getPrototypeOf);
  wrap(sql, 'exec', (exec, ...args) => {
    const cursor = exec(...args);
    meter.rows += cursor.rowsWritten;
    return cursor;
  });
  count(kv, 'put', 'rows');
  count(kv, 'delete', 'rows');
  wrap(all, 'setAlarm', (setAlarm, at) => {
    meter.rows++;
    return setAlarm(real.now() + Math.max(0, at - Date.now()) / SPEEDUP + 1);
  });
  wrap(all, 'getAlarm', async (getAlarm) => {
    const at = await getAlarm();
    return at && epoch + (at - epoch) * SPEEDUP;
  });
}

/** What an object has only for its own use. */
const NOT_REQUESTS = ['constructor', 'onAlarm', 'isErased', 'sendOn'];

function metered(Base) {
  class Metered extends Base {
    constructor(ctx, env) {
      meterStorage(ctx.storage);
      super(ctx, env);
    }
  }
  // By their descriptors, since a getter throws when it is read from the prototype.
  const methods = Object.entries(Object.getOwnPropertyDescriptors(Base.prototype)).flatMap(
    ([name, { value }]) => (value ? name : []),
  );
  const calls = new Set([...methods, 'alarm']);
  for (const member of NOT_REQUESTS) calls.delete(member);
  for (const method of calls) {
    if (Base.prototype[method]) count(Metered.prototype, method, 'objectRequests');
  }
  if (Base.prototype.webSocketMessage) count(Metered.prototype, 'webSocketMessage', 'frames');
  return Metered;
}

export const TableObject = metered(objects.TableObject);
export const PlayerObject = metered(objects.PlayerObject);
export const PairingObject = metered(objects.PairingObject);
export const RelayObject = metered(objects.RelayObject);
export const TournamentObject = metered(objects.TournamentObject);
export const CodesObject = metered(objects.CodesObject);
export const UptimeObject = metered(objects.UptimeObject);
export const LobbyObject = metered(objects.LobbyObject);

export default {
  fetch(request, env, ctx) {
    if (request.url.endsWith('/meter')) return Response.json(meter);
    meter.workerRequests++;
    return product.fetch(request, env, ctx);
  },
};
