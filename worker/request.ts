import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import type { GenericSchema } from 'valibot';
import { MAX_MESSAGE_BYTES } from '../core/limits.ts';
import { isRefused, type Refused } from '../core/refusal.ts';
import { read, readJson, Token } from '../core/schemas.ts';
import { refuse } from '../core/table/refusals.ts';
import type { Env } from './env.ts';
import { isTableId } from './ids.ts';
import type { Question } from './objects/hosted-table.ts';
import { type Reply, reply, respond } from './reply.ts';
import { askTable } from './tables.ts';

const RETRY_AFTER_MS = 100;

const limitBody = bodyLimit({
  maxSize: MAX_MESSAGE_BYTES,
  onError: () => turnAway(refuse('too-large')),
});

export type App = { Bindings: Env; Variables: { address: string } };
export type Call = Context<App>;

/** Ends the request with a refusal. */
export function turnAway(refused: Refused, retryAfterMs?: number): never {
  throw new HTTPException(undefined, { res: respond(reply(refused), retryAfterMs) });
}

function accepted<Value>(outcome: { readonly value: Value } | Refused): Value {
  return isRefused(outcome) ? turnAway(outcome) : outcome.value;
}

export function optionalToken(c: Call): string | null {
  const header = c.req.header('authorization');
  if (header === undefined) return null;
  return accepted(read(Token, /^Bearer +(.*)$/i.exec(header)?.[1] ?? '', 'no-token'));
}

export function tokenOf(c: Call): string {
  return optionalToken(c) ?? turnAway(refuse('no-token'));
}

export async function bodyOf<Body>(c: Call, schema: GenericSchema<unknown, Body>): Promise<Body> {
  return accepted(readJson(schema, await textOf(c), omitNull));
}

async function textOf(c: Call): Promise<string> {
  try {
    await limitBody(c, async () => {});
    return await c.req.text();
  } catch (error) {
    // Anything but the limit's own refusal means that the body broke off.
    if (error instanceof HTTPException) throw error;
    return turnAway(refuse('malformed'));
  }
}

/** Many languages write a field that has no value as null. */
function omitNull(_key: string, value: unknown): unknown {
  return value ?? undefined;
}

/** What the links that we hand out begin with. */
export function originOf(c: Call): string {
  return c.env.SELF_HOSTED?.origin ?? new URL(c.req.url).origin;
}

export function tableIdOf(c: Call): string {
  const id = c.req.param('id') ?? '';
  return isTableId(id) ? id : turnAway(refuse('no-table'));
}

/** Cloudflare moves and restarts objects at will, and says when a call is worth repeating. */
export async function readTable(c: Call, question: Question): Promise<Reply> {
  const ask = (): Promise<Reply> => askTable(c.env, tableIdOf(c), question);
  try {
    return await ask();
  } catch (error) {
    const { retryable, overloaded } = error as { retryable?: boolean; overloaded?: boolean };
    if (!retryable || overloaded) throw error;
    await scheduler.wait(RETRY_AFTER_MS);
    return ask();
  }
}
