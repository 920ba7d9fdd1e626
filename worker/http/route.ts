import * as v from 'valibot';
import { read, readJson, Token } from '../../core/schemas.ts';
import { refuse } from '../../core/table/refusals.ts';
import { bearerIn } from '../bearer.ts';
import type { Reply } from '../reply.ts';
import { type Call, orReject, reject } from './request.ts';

const WholeNumbers = v.record(
  v.string(),
  v.pipe(v.string(), v.regex(/^\d{1,15}$/, 'It must be a whole number.'), v.transform(Number)),
);

type TokenUse = 'required' | 'optional';

/** All that OpenAPI says of a route, which is also what its requests are checked against. */
export interface Operation<Use = TokenUse, Body = unknown, Query extends string = string> {
  readonly operationId: string;
  readonly method: 'get' | 'post';
  readonly path: string;
  readonly summary: string;
  readonly token?: Use;
  readonly body?: v.GenericSchema<unknown, Body>;
  /** What each parameter means. All are whole numbers, and may be left out. */
  readonly query?: Readonly<Record<Query, string>>;
  readonly status?: number;
  readonly answer?: v.GenericSchema;
  /** Of an answer that is a file, and not JSON. */
  readonly mediaType?: string;
  /** Whether the answer is long enough to be worth compressing. */
  readonly isLong?: true;
}

interface Input<Use, Body, Query extends string> {
  readonly token: Use extends 'required' ? string : string | null;
  readonly body: Body;
  readonly query: Partial<Record<Query, number>>;
}

export interface Route extends Operation {
  handle(c: Call): Promise<Reply | Response>;
}

/** Joins an operation to its handler, which gets the input that the operation describes. */
export function route<Use extends TokenUse, Body, Query extends string>(
  operation: Operation<Use, Body, Query>,
  handler: (c: Call, input: Input<Use, Body, Query>) => Reply | Promise<Reply | Response>,
): Route {
  async function handle(c: Call): Promise<Reply | Response> {
    const token = operation.token ? tokenOf(c, operation.token) : null;
    // Whatever its content type, since `curl -d` calls JSON a form.
    const body = operation.body && orReject(readJson(operation.body, await c.req.text(), omitNull));
    return handler(c, { token, body: body?.value, query: queryOf(c, operation) } as Input<
      Use,
      Body,
      Query
    >);
  }
  return { ...operation, handle };
}

function tokenOf(c: Call, use: TokenUse): string | null {
  const header = c.req.header('authorization');
  if (header === undefined) return use === 'required' ? reject(refuse('no-token')) : null;
  return orReject(read(Token, bearerIn(header), 'no-token')).value;
}

function queryOf(c: Call, { query = {} }: Operation): Record<string, number> {
  const given = Object.entries(c.req.query()).filter(([name]) => Object.hasOwn(query, name));
  return orReject(read(WholeNumbers, Object.fromEntries(given))).value;
}

/** Many languages write a field that has no value as null. */
function omitNull(_key: string, value: unknown): unknown {
  return value ?? undefined;
}
