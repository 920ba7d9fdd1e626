// The package as Node loads it. Node 20 has no WebSocket of its own.
import { WebSocket } from 'ws';
import * as portable from './open.ts';

export * from './index.ts';

export const openTable: typeof portable.openTable = (link, options) =>
  portable.openTable(link, { WebSocket, ...options });

export const joinTable: typeof portable.joinTable = (link, options) =>
  portable.joinTable(link, { WebSocket, ...options });
