import type { Env } from './env.ts';
import type { HallObject } from './hall/hall.ts';
import type { Question } from './objects/hosted-table.ts';
import type { TableObject } from './objects/table.ts';
import type { Reply } from './reply.ts';

export const HALL_NAME = 'hall';

/** The object that keeps a table: its own on Cloudflare, and self-hosted the hall. */
export function objectOf(
  env: Env,
  id: string,
): DurableObjectStub<TableObject> | DurableObjectStub<HallObject> {
  return env.HALL ? env.HALL.getByName(HALL_NAME) : env.TABLES.getByName(id);
}

export function askTable(env: Env, id: string, question: Question): Promise<Reply> {
  return objectOf(env, id).ask(id, question);
}
