import { evictDurableObject } from 'cloudflare:test';
import { expect, test } from 'vitest';
import { newToken } from '../../client/random.ts';
import { PAIRING_CHOICES } from '../../core/pairing/choices.ts';
import { PROTOCOL_VERSION } from '../../core/protocol/messages.ts';
import { pairing } from '../../worker/objects/stubs.ts';
import { verdict, visitor } from './harness.ts';

const ask = (token, body) => visitor().call('POST', '/pairing', token, body);

test.for(Object.keys(PAIRING_CHOICES))(
  'two programs are paired at %s by HTTP alone',
  async (choice) => {
    const tokens = [newToken(), newToken()];
    const answers = await Promise.all(tokens.map((token) => ask(token, { choice, name: 'Ann' })));
    const [{ table }, second] = answers.map(({ body }) => body);
    expect(second).toEqual({ table });

    const { join, call } = visitor();
    const path = `/tables/${table}`;
    const [{ view, role }] = (await join({ path }, ...tokens)).frames;
    expect(view).toMatchObject({ ...PAIRING_CHOICES[choice], status: 'playing', listed: false });
    expect(view.seats.map(({ name }) => name)).toEqual(['Ann', 'Ann (2)']);
    expect([role.seats.toSorted(), role.host]).toEqual([[0, 1], null]);
    const deletion = await call('POST', `${path}/commands`, tokens[0], { type: 'delete' });
    expect(verdict(deletion)).toBe('403 not-host');
  },
);

test('someone who has waited through a hibernation is told when another comes', async () => {
  const token = newToken();
  const talk = await visitor().open({ path: '/pairing' });
  talk.send({ type: 'hello', protocol: PROTOCOL_VERSION, tokens: [token], topics: ['pig'] });
  await talk.next(({ type }) => type === 'view');
  await evictDurableObject(pairing());

  const newcomer = ask(newToken(), { choice: 'pig', name: 'Bob' });
  await talk.next(({ entries }) => entries?.wanted);
  const { body } = await ask(token, { choice: 'pig', name: 'Ann' });
  expect(body.table).toMatch(/^\w{20}$/);
  expect((await newcomer).body).toEqual(body);
});

test('a choice that is not on offer, or no name, is refused with its cause', async () => {
  const cause = async (body) => (await ask(newToken(), body)).body.error.message;
  expect(await cause({ choice: 'chess', name: 'Ann' })).toMatch(/^choice: .*gomoku-blitz/);
  expect(await cause({ choice: 'pig', name: ' ' })).toBe('name: It cannot be empty.');
});
