import { exports } from 'cloudflare:workers';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { games } from '../../core/games/catalog.ts';
import { RefusedSchema } from '../../worker/http/answers.ts';
import { api } from '../../worker/http/api.ts';
import { routes } from '../../worker/http/routes.ts';
import { apiAt } from '../support/api.ts';
import { tournamentAt } from '../support/tournament.ts';

const service = apiAt('http://tableside.test', (...request) => exports.default.fetch(...request));
const fetchDocument = async () => (await service.call('GET', '/openapi.json')).body;

test('the document has every route of the API, and no other', async () => {
  const served = api.routes
    .filter(({ method, path }) => method !== 'ALL' && !path.endsWith('*'))
    // These exist only where there is a key.
    .filter(({ path }) => !path.startsWith('/operator/'))
    .map(({ method, path }) => `${method} /api${path.replace(/:(\w+)/g, '{$1}')}`);
  const described = Object.entries((await fetchDocument()).paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(described.sort()).toEqual([...new Set(served)].sort());
});

test('its references resolve, and it has the options of every game', async () => {
  const document = await fetchDocument();
  const references = [...JSON.stringify(document).matchAll(/"\$ref":"#\/([^"]+)"/g)];
  expect(references.length).toBeGreaterThan(routes.length);
  for (const [, path] of references) expect(document).toHaveProperty(path.split('/'));
  const forms = document.components.schemas.NewTable.anyOf.map(({ properties }) => properties);
  expect(forms.map(({ game }) => game.const)).toEqual(Object.keys(games));
  expect(forms[0].options.properties.rule.enum).toContain('renju');
});

test('real answers have the described status and fields, and no others', async () => {
  const settings = { game: 'pig', listed: true, clock: { perMoveMs: 60_000 } };
  const table = await service.table(settings, ['Ann', 'Bob']);
  const [ann] = table.tokens;
  const event = await tournamentAt(service, { rounds: 2 }, ['Ann', 'Bob', 'Cy'], ann);
  await event.command({ type: 'start' });
  const ids = { tables: table.id, tournaments: event.id, codes: event.code };
  const bodies = {
    createTournament: { name: 'Cup', format: 'knockout', table: { game: 'pig' } },
    enterTournament: { name: 'Di' },
    sendTournamentCommand: { type: 'add-bot', bot: 'club' },
    findOpponent: { choice: 'pig', name: 'Ann' },
    createTable: settings,
    takeSeat: { name: 'Ann' },
    playMove: { move: 'roll', ticket: (await table.view()).seats[0].ticket },
    sendCommand: { type: 'chat', text: 'Hello' },
    addHoldings: { holdings: [{ kind: 'table', id: table.id, tokens: [ann] }] },
    forgetPlace: { kind: 'table', id: 'another' },
    unsubscribe: { endpoint: 'none' },
    setCookieKey: { keep: true },
  };
  await table.command(table.host, { type: 'configure', audienceChat: true });
  await table.command(table.host, { type: 'say', name: 'Eve', text: 'Hello' });
  // Writes go first, so that the reads have moves and chat to show.
  const ordered = routes.toSorted((a, b) => b.method.localeCompare(a.method));
  for (const { operationId, method, path, token, status = 200, answer } of ordered) {
    // Only a server that is wired to a stand-in push service may be given a subscription.
    if (!answer || operationId === 'subscribe') continue;
    const request = [method.toUpperCase(), path.replace(':id', ids[path.split('/')[1]])];
    const caller = ['getAudience', 'erasePlayer'].includes(operationId) ? table.host : ann;
    const real = await service.call(...request, caller, bodies[operationId]);
    expect(real.status, operationId).toBe(status);
    expect(v.parse(answer, real.body), operationId).toEqual(real.body);

    const anonymous = await service.call(...request, undefined, bodies[operationId]);
    if (token === 'required') expect(anonymous.status, operationId).toBe(401);
    if (anonymous.status >= 400) expect(v.is(RefusedSchema, anonymous.body)).toBe(true);
  }
});
