import { onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { talkOver } from './socket.ts';

/** Opens a socket at a running server. Resolves to it, or to the status that it was refused with. */
export function openAt(server, table, options = {}, query = '') {
  const socket = new WebSocket(`${server.origin}/api${table.path}/socket${query}`, options);
  onTestFinished(() => socket.terminate());
  const talk = talkOver(socket);
  return new Promise((resolve, reject) => {
    socket.on('open', () => resolve(talk)).on('error', reject);
    socket.on('unexpected-response', (_, { statusCode }) => resolve(statusCode));
  });
}
