import { type ConversionConfig, toJsonSchema, toJsonSchemaDefs } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { games } from '../../core/games/catalog.ts';
import { ClientFrame } from '../../core/protocol/schemas.ts';
import { RecordSchema } from '../../core/records/schema.ts';
import { Command, NewTable, SeatBot, SeatRequest, Sit } from '../../core/table/schemas.ts';
import manifest from '../../package.json' with { type: 'json' };
import { Created, RefusedSchema, TimedView, ViewSchema } from './answers.ts';
import type { Operation } from './route.ts';

/** These are read in two steps, so that a refusal can name the field. Their forms are listed here. */
const SPELLED_OUT = new Map<v.GenericSchema, v.GenericSchema>([
  [SeatRequest, v.union([Sit, SeatBot])],
  [
    NewTable,
    v.union(
      Object.entries(games).map(([id, { options }]) =>
        v.object({ ...NewTable.entries, game: v.literal(id), options: v.optional(options) }),
      ),
    ),
  ],
]);

const NAMED: Record<string, v.GenericSchema> = {
  NewTable: spellOut(NewTable),
  Command,
  ClientFrame,
  View: ViewSchema,
  TimedView,
  CreatedTable: Created,
  MatchRecord: RecordSchema,
  Refused: RefusedSchema,
};

const CONVERSION: Omit<ConversionConfig, 'definitions'> = {
  target: 'draft-2020-12',
  typeMode: 'input',
  // These are code, which JSON Schema cannot hold. The server still applies them.
  ignoreActions: ['check', 'check_items', 'trim'],
  overrideRef: ({ referenceId }) => `#/components/schemas/${referenceId}`,
};

function spellOut(schema: v.GenericSchema): v.GenericSchema {
  return SPELLED_OUT.get(schema) ?? schema;
}

function json(schema: v.GenericSchema): object {
  const name = Object.keys(NAMED).find((key) => NAMED[key] === schema);
  const body = name
    ? { $ref: `#/components/schemas/${name}` }
    : { ...toJsonSchema(schema, CONVERSION), $schema: undefined };
  return { 'application/json': { schema: body } };
}

function describe({
  operationId,
  summary,
  path,
  token,
  body,
  query = {},
  status = 200,
  answer,
  mediaType,
}: Operation): object {
  const refusal = { $ref: '#/components/responses/Refusal' };
  return {
    operationId,
    summary,
    security: token === 'required' ? [{ token: [] }] : token ? [{}, { token: [] }] : [],
    parameters: [
      ...(path.includes(':id')
        ? [{ name: 'id', in: 'path', required: true, schema: { type: 'string' } }]
        : []),
      ...Object.entries(query).map(([name, description]) => ({
        name,
        in: 'query',
        description,
        schema: { type: 'integer', minimum: 0 },
      })),
    ],
    ...(body && { requestBody: { required: true, content: json(spellOut(body)) } }),
    responses: {
      [status]: {
        description: 'Done.',
        ...(answer && { content: json(answer) }),
        ...(mediaType && { content: { [mediaType]: { schema: { type: 'string' } } } }),
      },
      '4XX': refusal,
      '5XX': refusal,
    },
  };
}

export function describeApi(routes: readonly Operation[]): object {
  const paths: Record<string, object> = {};
  for (const route of routes) {
    const path = `/api${route.path.replace(':id', '{id}')}`;
    paths[path] = { ...paths[path], [route.method]: describe(route) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Tableside', version: manifest.version, description: manifest.description },
    paths,
    components: {
      schemas: toJsonSchemaDefs(NAMED, CONVERSION),
      responses: {
        Refusal: {
          description: 'Refused. The code is for programs, and the message for people.',
          headers: {
            'Retry-After': {
              description: 'Seconds to wait, with 429.',
              schema: { type: 'integer' },
            },
          },
          content: json(RefusedSchema),
        },
      },
      securitySchemes: {
        token: {
          type: 'http',
          scheme: 'bearer',
          description:
            'A random string of 32 or more characters that the caller makes up and keeps.',
        },
      },
    },
  };
}
