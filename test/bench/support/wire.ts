import WebSocket from 'ws';

/**
 * A socket that offers compression, as browsers do. It tells `watcher` how many bytes arrive, and
 * if the socket breaks.
 */
export function openSocket(url, watcher, onFrame) {
  const socket = new WebSocket(url.replace('http', 'ws'), { skipUTF8Validation: true });
  socket.on('message', (data) => {
    watcher.bytes += data.length;
    onFrame(data);
  });
  socket.on('error', watcher.onBreak);
  socket.on('close', (code) => watcher.onBreak(new Error(`A socket closed with ${code}`)));
  return socket;
}

export async function post(url, body) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url}: ${response.status} ${await response.text()}`);
  return response.json();
}

/**
 * Joins a room in a seat, or with null as a spectator, and resolves once it has seen the board.
 * Every server is spoken to through such a thin client, so that only the servers differ.
 */
export async function enter(wire, room, seat, onPly = (_ply) => {}) {
  let awaited = { ply: 0, ...Promise.withResolvers() };
  let failure = null;
  const watcher = {
    bytes: 0,
    ply: -1,
    /** The wire calls this with the number of moves on the board. */
    see(ply) {
      if (ply <= watcher.ply) return;
      watcher.ply = ply;
      onPly(ply);
      if (ply >= awaited.ply) awaited.resolve();
    },
    onBreak(error) {
      failure = error;
      awaited.reject(error);
    },
    async until(ply) {
      if (watcher.ply >= ply) return;
      if (failure) throw failure;
      awaited = { ply, ...Promise.withResolvers() };
      await awaited.promise;
    },
  };
  const [{ socket, move }] = await Promise.all([wire.join(room, seat, watcher), awaited.promise]);
  return Object.assign(watcher, { socket, move, leave: () => socket.close(1000) });
}

/** Runs `count` tasks, `width` at a time. */
export async function inParallel(count, width, task) {
  const results = [];
  let next = 0;
  async function work() {
    while (next < count) {
      const index = next++;
      results[index] = await task(index);
    }
  }
  await Promise.all(Array.from({ length: width }, work));
  return results;
}
