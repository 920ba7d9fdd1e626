const START = Date.UTC(2027, 0, 1);

/**
 * Replaces time and chance for everything in this process until `restore`, so that a seed decides
 * the whole run, the client's libraries included.
 */
export function virtualWorld(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  let now = START;
  let lastId = 0;
  /** Sorted by time, the latest first. */
  const queue = [];
  const cancelled = new Set();

  function random() {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  }

  function schedule(task, delayMs = 0, repeats = false, id = ++lastId) {
    const at = now + Math.ceil(delayMs);
    const index = queue.findLastIndex((other) => other.at > at) + 1;
    queue.splice(index, 0, { at, task, id, everyMs: repeats ? delayMs : null });
    return id;
  }

  const world = {
    now: () => now,
    /** How wrong the devices' wall clocks are. */
    skewMs: 0,
    random,
    chance: (probability) => random() < probability,
    below: (limit) => Math.floor(random() * limit),
    pick: (items) => items[world.below(items.length)],
    later: (delayMs, task) => schedule(task, delayMs),

    async run(durationMs) {
      const end = now + durationMs;
      for (;;) {
        // Enough turns for the promise chains that a task starts to run out.
        for (let turn = 0; turn < 12; turn++) await undefined;
        if (!(queue.at(-1)?.at <= end)) break;
        const { at, task, id, everyMs } = queue.pop();
        if (cancelled.delete(id)) continue;
        now = at;
        if (everyMs !== null) schedule(task, everyMs, true, id);
        task();
      }
      now = end;
    },

    restore() {
      for (const [owner, name, original] of originals) owner[name] = original;
    },
  };

  const cancel = (id) => void cancelled.add(id);
  const replacements = [
    [globalThis, 'setTimeout', (task, delayMs) => schedule(task, delayMs)],
    [globalThis, 'setInterval', (task, delayMs) => schedule(task, delayMs, true)],
    [globalThis, 'clearTimeout', cancel],
    [globalThis, 'clearInterval', cancel],
    [Date, 'now', () => now + world.skewMs],
    [performance, 'now', () => now - START],
    [Math, 'random', random],
    [crypto, 'getRandomValues', (bytes) => bytes.map(() => world.below(256))],
  ];
  const originals = replacements.map(([owner, name]) => [owner, name, owner[name]]);
  for (const [owner, name, replacement] of replacements) owner[name] = replacement;
  return world;
}
