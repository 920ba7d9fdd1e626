// The product's Worker, with a meter on all that Cloudflare bills and a clock that can run fast.
import product, * as objects from '../../../worker/index.ts';

const meter = {
  workerRequests: 0,
  objectRequests: 0,
  frames: 0,
  rows: 0,
  rowsRead: 0,
  pushes: 0,
  timerMs: 0,
};

const real = { now: Date.now, setTimeout };
let speedup = 1;
let epoch = 0;
let timedUntil = 0;

Date.now = () => {
  epoch ||= real.now();
  return epoch + (real.now() - epoch) * speedup;
};

// A waiting timer keeps its object awake. Timers that overlap are counted once.
globalThis.setTimeout = (task, delayMs) => {
  const from = Date.now();
  return real.setTimeout(() => {
    meter.timerMs += Math.max(0, from + delayMs - Math.max(from, timedUntil));
    timedUntil = Math.max(timedUntil, from + delayMs);
    task();
  }, delayMs / speedup);
};

// The only calls out are notifications, and none may leave this machine.
globalThis.fetch = async () => {
  meter.pushes++;
  return new Response(null, { status: 201 });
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
    // By then the cursor has been read.
    queueMicrotask(() => {
      meter.rowsRead += cursor.rowsRead;
    });
    return cursor;
  });
  count(kv, 'get', 'rowsRead');
  wrap(kv, 'list', (list, ...args) => {
    const entries = [...list(...args)];
    meter.rowsRead += entries.length;
    return entries.values();
  });
  count(kv, 'put', 'rows');
  count(kv, 'delete', 'rows');
  wrap(all, 'setAlarm', (setAlarm, at) => {
    meter.rows++;
    return setAlarm(real.now() + Math.max(0, at - Date.now()) / speedup + 1);
  });
  wrap(all, 'getAlarm', async (getAlarm) => {
    const at = await getAlarm();
    return at && epoch + (at - epoch) * speedup;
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
  const calls = new Set([...methods, 'alarm', 'fetch']);
  for (const member of NOT_REQUESTS) calls.delete(member);
  for (const method of calls) {
    if (Base.prototype[method]) count(Metered.prototype, method, 'objectRequests');
  }
  for (const event of ['webSocketMessage', 'webSocketClose']) {
    if (Base.prototype[event]) count(Metered.prototype, event, 'frames');
  }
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
    const { pathname, searchParams } = new URL(request.url);
    if (pathname === '/meter') {
      speedup = Number(searchParams.get('speedup'));
      return Response.json(meter);
    }
    // Cloudflare serves the built files for nothing, without the Worker.
    if (pathname.startsWith('/api/') || !pathname.includes('.')) meter.workerRequests++;
    return product.fetch(request, env, ctx);
  },
};
