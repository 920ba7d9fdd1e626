import { type ConversionConfig, toJsonSchema, toJsonSchemaDefs } from '@valibot/to-json-schema';
import type { GenericSchema } from 'valibot';
import { RecordSchema } from '../core/record-schema.ts';
import { ClientFrame, Command } from '../core/schemas.ts';
import manifest from '../package.json' with { type: 'json' };
import { Created, RefusedSchema, TimedView, ViewSchema } from './openapi-answers.ts';
import { NewTableOfGame, type Route, routes } from './openapi-routes.ts';

const NAMED: Record<string, GenericSchema> = {
  NewTable: NewTableOfGame,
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
  ignoreActions: ['check', 'trim'],
  overrideRef: ({ referenceId }) => `#/components/schemas/${referenceId}`,
};

function json(schema: GenericSchema): object {
  const name = Object.keys(NAMED).find((key) => NAMED[key] === schema);
  const body = name
    ? { $ref: `#/components/schemas/${name}` }
    : { ...toJsonSchema(schema, CONVERSION), $schema: undefined };
  return { 'application/json': { schema: body } };
}

function operation({
  operationId,
  summary,
  path,
  token,
  body,
  status = 200,
  answer,
}: Route): object {
  const refusal = { $ref: '#/components/responses/Refusal' };
  return {
    operationId,
    summary,
    security: token === 'required' ? [{ token: [] }] : token ? [{}, { token: [] }] : [],
    ...(path.includes('{id}') && {
      parameters: [{ name: 'id', in: 'path', required: true, schema: { type: 'string' } }],
    }),
    ...(body && { requestBody: { required: true, content: json(body) } }),
    responses: {
      [status]: { description: 'Done.', ...(answer && { content: json(answer) }) },
      '4XX': refusal,
      '5XX': refusal,
    },
  };
}

function describeApi(): object {
  const paths: Record<string, object> = {};
  for (const route of routes) {
    const path = `/api${route.path}`;
    paths[path] = { ...paths[path], [route.method]: operation(route) };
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

let document: string | undefined;

/** The OpenAPI document as JSON. It is made on first use, so that no other request waits for it. */
export function openApiJson(): string {
  document ??= JSON.stringify(describeApi());
  return document;
}
