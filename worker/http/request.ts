import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { isRefused, type Refused } from '../../core/refusal.ts';
import { refuse } from '../../core/table/refusals.ts';
import { settings } from '../env.ts';
import { mayBeTable, type TableStub, table } from '../objects/stubs.ts';
import { reply, respond } from '../reply.ts';

const RETRY_AFTER_MS = 100;

export type App = { Bindings: Cloudflare.Env; Variables: { address: string } };
export type Call = Context<App>;

/** Ends the request with a refusal. */
export function reject(refused: Refused, retryAfterMs?: number): never {
  throw new HTTPException(undefined, { res: respond(reply(refused), retryAfterMs) });
}

export function orReject<Value extends object>(outcome: Value | Refused): Value {
  return isRefused(outcome) ? reject(outcome) : outcome;
}

export function requireUpgrade(c: Call): void {
  if (c.req.header('upgrade')?.toLowerCase() !== 'websocket') reject(refuse('no-upgrade'));
}

/** What the links that we hand out begin with. */
export function originOf(c: Call): string {
  return settings().origin ?? new URL(c.req.url).origin;
}

export async function tableIdOf(c: Call): Promise<string> {
  const id = c.req.param('id') ?? '';
  return (await mayBeTable(id)) ? id : reject(refuse('no-table'));
}

/** Cloudflare moves and restarts objects at will, and says when a call is worth repeating. */
export async function readTable<Answer>(
  c: Call,
  read: (table: TableStub) => Promise<Answer>,
): Promise<Answer> {
  const id = await tableIdOf(c);
  try {
    return await read(table(id));
  } catch (error) {
    const { retryable, overloaded } = error as { retryable?: boolean; overloaded?: boolean };
    if (!retryable || overloaded) throw error;
    await scheduler.wait(RETRY_AFTER_MS);
    return read(table(id));
  }
}
