import type { MiddlewareHandler } from 'hono';
import { LINE_COST, MAX_MESSAGE_BYTES, MOVE_COST } from '../../core/limits.ts';
import { addressOf, IP_HEADER } from '../../core/protocol/address.ts';
import { tableIdIn, tournamentIdIn } from '../../core/protocol/paths.ts';
import { type Bucket, type Rate, reprice, spend } from '../../core/room/token-bucket.ts';
import { refuse } from '../../core/table/refusals.ts';
import type { Command } from '../../core/table/schemas.ts';
import { scaled } from '../env.ts';
import { ALLOWANCES, COMMANDS, NEW_PLAYERS } from '../limits.ts';
import type { Reply } from '../reply.ts';
import { type App, type Call, reject } from './request.ts';

const TIDY_EVERY_MS = 10_000;
const CLOUDFLARE_PERIOD_MS = 60_000;

/** Self-hosted there is one isolate, so these are exact. */
const buckets = new Map<string, Bucket>();
let tidiedAt = 0;

function bucketOf(key: string, now: number): Bucket {
  if (Math.abs(now - tidiedAt) > TIDY_EVERY_MS) {
    tidiedAt = now;
    for (const [other, { fullAt }] of buckets) if (fullAt <= now) buckets.delete(other);
  }
  const bucket = buckets.get(key) ?? { fullAt: 0 };
  buckets.set(key, bucket);
  return bucket;
}

function take(key: string, rate: Rate): Bucket {
  const now = Date.now();
  const bucket = bucketOf(key, now);
  const waitMs = spend(bucket, rate, now);
  return waitMs > 0 ? reject(refuse('too-fast'), waitMs) : bucket;
}

/** Ends the request if its address has used up the allowance. */
export async function admit(
  c: Call,
  allowance: keyof typeof ALLOWANCES,
  key = c.var.address,
): Promise<void> {
  take(`${allowance} ${key}`, scaled(ALLOWANCES[allowance]));
  const shared = c.env[allowance];
  if (shared && !(await shared.limit({ key })).success) {
    reject(refuse('too-fast'), CLOUDFLARE_PERIOD_MS);
  }
}

export function admitNewPlayer(c: Call): void {
  take(`NEW_PLAYERS ${c.var.address}`, scaled(NEW_PLAYERS));
}

export const limitByAddress: MiddlewareHandler<App> = async (c, next) => {
  c.set('address', addressOf(c.req.header(IP_HEADER) ?? ''));
  await admit(c, 'REQUESTS');
  await next();
  // Counted afterwards, so that one guesser does not shut their neighbours out of real tables.
  if (c.res.status === 404 && (tableIdIn(c.req.path) ?? tournamentIdIn(c.req.path)))
    await admit(c, 'UNKNOWN_IDS');
};

/** Corrects what `admit` has counted as one. */
export function recount(c: Call, allowance: keyof typeof ALLOWANCES, count: number): void {
  const bucket = bucketOf(`${allowance} ${c.var.address}`, Date.now());
  reprice(bucket, scaled(ALLOWANCES[allowance]), count);
}

/** A long record is the work of many requests. */
export function chargeBySize(c: Call, answer: Reply): Reply {
  recount(c, 'REQUESTS', 1 + answer.body.length / MAX_MESSAGE_BYTES);
  return answer;
}

/** Holds a caller's commands to the rate of a socket's. */
export async function limitCommands(
  c: Call,
  token: string | null,
  command: Command,
  send: () => Promise<Reply>,
): Promise<Reply> {
  const rate = scaled(COMMANDS);
  const isLine = command.type === 'say';
  const bucket = take(`${c.req.param('id')} ${(!isLine && token) || c.var.address}`, rate);
  if (isLine) reprice(bucket, rate, LINE_COST);
  const answer = await send();
  if (command.type === 'move' && answer.status === 200) reprice(bucket, rate, MOVE_COST);
  return answer;
}

/** Holds a caller's commands to a tournament to the same rate. */
export function limitCalls(c: Call, token: string): void {
  take(`${c.req.param('id')} ${token}`, scaled(COMMANDS));
}

/** Counted beforehand, since a code is short enough to find by trying. A right one is refunded. */
export async function limitGuesses(c: Call, guess: () => Promise<Reply>): Promise<Reply> {
  await admit(c, 'CODES');
  const answer = await guess();
  if (answer.status === 200) recount(c, 'CODES', 0);
  return answer;
}
