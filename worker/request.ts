import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { GenericSchema } from 'valibot';
import { isRefused, type Refused } from '../core/refusal.ts';
import { read, readJson, Token } from '../core/schemas.ts';
import { refuse } from '../core/table/refusals.ts';
import type { Env } from './env.ts';
import { isTableId } from './ids.ts';
import type { TableObject } from './objects/table.ts';
import { reply, respond } from './reply.ts';

export type App = { Bindings: Env };
type Call = Context<App>;

/** Ends the request with a refusal. */
export function turnAway(refused: Refused): never {
  throw new HTTPException(undefined, { res: respond(reply(refused)) });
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
  return accepted(readJson(schema, await c.req.text()));
}

export function tableIdOf(c: Call): string {
  const id = c.req.param('id') ?? '';
  return isTableId(c.env, id) ? id : turnAway(refuse('no-table'));
}

export function tableOf(c: Call): DurableObjectStub<TableObject> {
  return c.env.TABLES.getByName(tableIdOf(c));
}
