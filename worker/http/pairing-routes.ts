import * as v from 'valibot';
import type { Pairing } from '../../core/pairing/choices.ts';
import { Seek } from '../../core/pairing/schemas.ts';
import { pairing } from '../objects/stubs.ts';
import { feedSocket } from './feed-socket.ts';
import { regionOf } from './placement.ts';
import { admit } from './rate-limits.ts';
import { type Route, route } from './route.ts';

export const pairingRoutes: readonly Route[] = [
  route(
    {
      operationId: 'findOpponent',
      method: 'post',
      path: '/pairing',
      summary: 'Wait up to two seconds for an opponent. The token is seated at the table, if any',
      token: 'required',
      body: Seek,
      answer: v.object({ table: v.nullable(v.string()) }) satisfies v.GenericSchema<Pairing>,
    },
    async (c, { token, body }) => {
      await admit(c, 'NEW_TABLES');
      return pairing().ask(token, body, regionOf(c.req.raw));
    },
  ),
  route(
    {
      operationId: 'openPairingSocket',
      method: 'get',
      path: '/pairing/socket',
      summary: 'Open a WebSocket that says when somebody else asks for an opponent',
      status: 101,
    },
    (c) => feedSocket(c, pairing()),
  ),
];
