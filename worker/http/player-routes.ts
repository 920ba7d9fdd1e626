// A player's list and notifications. The bearer token of these routes is the player's key.
import { getCookie, setCookie } from 'hono/cookie';
import * as v from 'valibot';
import { HAS_KEY_COOKIE } from '../../core/player/cookie.ts';
import type { ListPage } from '../../core/player/list.ts';
import { Holdings, PlaceSchema, Subscription } from '../../core/player/schemas.ts';
import { Count } from '../../core/schemas.ts';
import { refuse } from '../../core/table/refusals.ts';
import { hashToken } from '../../core/table/secrets.ts';
import { mayBePlayer, type PlayerStub, player } from '../objects/stubs.ts';
import { type Reply, reply } from '../reply.ts';
import { type Describes, noted, Time, ViewSchema } from './answers.ts';
import { feedSocket } from './feed-socket.ts';
import { admitNewPlayer, chargeBySize } from './rate-limits.ts';
import { type Call, originOf, reject } from './request.ts';
import { type Route, route } from './route.ts';

const COOKIE = 'tableside-key';
/** The path keeps the key out of every other request. */
const COOKIE_SCOPE = { path: '/api/player/cookie', httpOnly: true };
/** The most that browsers allow. */
const COOKIE_LIFE_S = 400 * 86_400;

const Nothing = v.object({});
const Host = noted(
  v.nullable(Count),
  "Which of the holding's tokens is the host's or organiser's.",
);
const SummarySchema = v.variant('kind', [
  v.object({ kind: v.literal('table'), view: ViewSchema, people: v.array(v.string()), host: Host }),
  v.object({
    kind: v.literal('tournament'),
    name: v.string(),
    game: v.string(),
    status: ViewSchema.entries.status,
    round: Count,
    createdAt: Time,
    table: noted(
      v.nullable(v.string()),
      'Where the player is to play, unless that is in the list.',
    ),
    host: Host,
  }),
]);
const ListSchema = v.object({
  total: Count,
  waiting: Count,
  rows: v.array(v.object({ ...PlaceSchema.entries, at: Time, summary: v.optional(SummarySchema) })),
}) satisfies Describes<ListPage>;

export const playerRoutes: readonly Route[] = [
  route(
    {
      operationId: 'getPlayerList',
      method: 'get',
      path: '/player/list',
      summary: "List a player's tables and tournaments, those that wait for them first",
      token: 'required',
      query: { page: 'From 1. A page has 12 rows.' },
      answer: ListSchema,
      isLong: true,
    },
    async (c, { token, query }) =>
      chargeBySize(c, await (await playerWith(c, token)).list(query.page || 1)),
  ),
  route(
    {
      operationId: 'getHoldings',
      method: 'get',
      path: '/player/holdings',
      summary: "Get the tokens for everything in a player's list",
      token: 'required',
      answer: Holdings,
    },
    async (c, { token }) => chargeBySize(c, await (await playerWith(c, token)).holdings(token)),
  ),
  route(
    {
      operationId: 'addHoldings',
      method: 'post',
      path: '/player/holdings',
      summary: "Add tables and tournaments to a player's list, with their tokens",
      token: 'required',
      body: Holdings,
      answer: Nothing,
    },
    (c, { token, body }) => act(c, token, (stub) => stub.add(token, body.holdings)),
  ),
  route(
    {
      operationId: 'forgetPlace',
      method: 'post',
      path: '/player/forget',
      summary: "Take a table or a tournament off a player's list",
      token: 'required',
      body: PlaceSchema,
      answer: Nothing,
    },
    (c, { token, body }) => act(c, token, (stub) => stub.forget(body)),
  ),
  route(
    {
      operationId: 'erasePlayer',
      method: 'post',
      path: '/player/erase',
      summary: 'Erase all that is stored for a player. Their tables stay',
      token: 'required',
      answer: Nothing,
    },
    (c, { token }) => act(c, token, (stub) => stub.eraseAll()),
  ),
  route(
    {
      operationId: 'getPushKey',
      method: 'post',
      path: '/player/push-key',
      summary: "Get the key that a player's browsers subscribe with, making it if there is none",
      token: 'required',
      answer: v.object({ publicKey: v.string() }),
    },
    async (c, { token }) => (await playerWith(c, token)).pushKey(),
  ),
  route(
    {
      operationId: 'subscribe',
      method: 'post',
      path: '/player/subscribe',
      summary: "Send a player's notifications to a Web Push subscription",
      token: 'required',
      body: Subscription,
      answer: Nothing,
    },
    (c, { token, body }) => {
      // A browser subscribes only on https, though a reverse proxy may hide that.
      const site = `https://${new URL(originOf(c)).host}`;
      return act(c, token, (stub) => stub.subscribe({ ...body, site }));
    },
  ),
  route(
    {
      operationId: 'unsubscribe',
      method: 'post',
      path: '/player/unsubscribe',
      summary: 'Stop sending notifications to a subscription',
      token: 'required',
      body: v.object({ endpoint: v.string() }),
      answer: Nothing,
    },
    (c, { token, body }) => act(c, token, (stub) => stub.unsubscribe(body.endpoint)),
  ),
  route(
    {
      operationId: 'getCookieKey',
      method: 'get',
      path: '/player/cookie',
      summary: "Get the player's key that this browser's cookie holds",
      answer: v.object({ key: v.nullable(v.string()) }),
    },
    (c) => reply({ key: getCookie(c, COOKIE) ?? null }),
  ),
  route(
    {
      operationId: 'setCookieKey',
      method: 'post',
      path: '/player/cookie',
      summary: "Keep a player's key in a cookie, which outlasts a browser's storage, or clear that",
      token: 'required',
      body: v.object({ keep: v.boolean() }),
      answer: Nothing,
    },
    async (c, { token, body }) => {
      const secure = (c.req.header('origin') ?? originOf(c)).startsWith('https:');
      const options = {
        sameSite: 'Strict',
        secure,
        maxAge: body.keep ? COOKIE_LIFE_S : 0,
      } as const;
      setCookie(c, COOKIE, body.keep ? token : '', { ...options, ...COOKIE_SCOPE });
      setCookie(c, HAS_KEY_COOKIE, '1', options);
      return c.json({});
    },
  ),
  route(
    {
      operationId: 'openPlayerSocket',
      method: 'get',
      path: '/players/:id/socket',
      summary: "Follow a player's list. The id is the SHA-256 of the key, which `hello` must bring",
      status: 101,
    },
    async (c) => {
      const id = c.req.param('id') ?? '';
      if (!/^[0-9a-f]{64}$/.test(id)) reject(refuse('no-route'));
      return feedSocket(c, await playerNamed(c, id));
    },
  ),
];

async function playerNamed(c: Call, id: string): Promise<PlayerStub> {
  if (!(await mayBePlayer(id))) admitNewPlayer(c);
  return player(id);
}

function playerWith(c: Call, key: string): Promise<PlayerStub> {
  return playerNamed(c, hashToken(key));
}

async function act(
  c: Call,
  key: string,
  action: (stub: PlayerStub) => Promise<void>,
): Promise<Reply> {
  await action(await playerWith(c, key));
  return reply({});
}
