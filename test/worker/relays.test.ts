import { evictDurableObject, runInDurableObject } from 'cloudflare:test';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newToken } from '../../client/random.ts';
import { DIRECT_SPECTATORS, FAR_SPECTATORS, SOCKETS_PER_RELAY } from '../../worker/limits.ts';
import { relay, relayName } from '../../worker/objects/stubs.ts';
import { TableObject } from '../../worker/objects/table/object.ts';
import { talkOver } from '../support/socket.ts';
import { GOMOKU, hibernate, inside, stubOf, visitor, watchLog } from './harness.ts';
import { AUCKLAND, OSAKA, PARIS, WARSAW } from './places.ts';

const relayOf = ({ id }, region = 'weur', index = 0) => relay({ tableId: id, region, index });
const socketsAt = (stub) => runInDurableObject(stub, (_, ctx) => ctx.getWebSockets().length);

async function watch(table, cf = PARIS) {
  const { webSocket } = await visitor().fetch(`/api${table.path}/socket`, {
    headers: { upgrade: 'websocket' },
    cf,
  });
  webSocket.accept();
  onTestFinished(() => webSocket.close());
  const talk = talkOver(webSocket);
  return Object.assign(talk, { first: await talk.hello() });
}

function watchAll(table, count, cf = PARIS) {
  return Promise.all(Array.from({ length: count }, () => watch(table, cf)));
}

/** A table that serves as many spectators itself as it ever will. */
async function fullTable() {
  const table = await visitor().table(GOMOKU, ['Ann', 'Bob']);
  return { table, direct: await watchAll(table, DIRECT_SPECTATORS) };
}

function counted(talk, watching) {
  return talk.next(({ presence }) => presence?.watching === watching);
}

test('a crowd fills relays in its own region, and players still reach the table', async () => {
  const { table, direct } = await fullTable();
  const europeans = await watchAll(table, SOCKETS_PER_RELAY + 2);
  const asian = await watch(table, OSAKA);
  const player = await visitor().join(table, table.tokens[0]);
  expect(direct.some(({ first }) => first.relayed)).toBe(false);
  expect(player.frames[0].role.seats).toEqual([0]);
  const relays = [relayOf(table), relayOf(table, 'weur', 1), relayOf(table, 'apac-ne')];
  expect(await Promise.all(relays.map(socketsAt))).toEqual([SOCKETS_PER_RELAY, 2, 1]);

  await table.play('h8', 'i9', 'j8');
  const everyone = [...direct, ...europeans, asian];
  const seen = () => [...new Set(everyone.map((talk) => talk.moves().join()))];
  await expect.poll(seen).toEqual(['h8,i9,j8']);
  await counted(player, everyone.length);

  await watch(table, AUCKLAND);
  const view = vi.spyOn(TableObject.prototype, 'view');
  onTestFinished(() => view.mockRestore());
  const page = await visitor().fetch(`/t/${table.id}`, { cf: AUCKLAND });
  expect(await page.text()).toContain('"moves":["h8","i9","j8"]');
  expect(view).not.toHaveBeenCalled();
  await table.view();
  expect(view).toHaveBeenCalled();
});

test('a small audience gets a relay only if it is far from the players', async () => {
  const table = await visitor().table(GOMOKU, ['Ann', 'Bob']);
  await visitor(undefined, PARIS).join(table, table.tokens[0]);
  for (const cf of [WARSAW, AUCKLAND]) await watchAll(table, FAR_SPECTATORS, cf);
  await hibernate(table);
  const latecomers = [];
  for (const cf of [WARSAW, OSAKA, AUCKLAND]) latecomers.push(await watch(table, cf));
  expect(latecomers.map(({ first }) => first.relayed)).toEqual([undefined, undefined, true]);
  expect(await socketsAt(relayOf(table, 'oc'))).toBe(1);

  const traveller = await visitor(undefined, AUCKLAND).join(table, table.tokens[1]);
  expect(traveller.frames[0].role.seats).toEqual([1]);
  await table.play('h8');
  await expect
    .poll(() => latecomers.map((talk) => talk.moves().join()))
    .toEqual(['h8', 'h8', 'h8']);
});

test('a relayed spectator misses nothing when both objects hibernate, or a call fails', async () => {
  const { table } = await fullTable();
  const spectator = await watch(table);
  await counted(spectator, DIRECT_SPECTATORS + 1);
  await Promise.all([hibernate(table), evictDurableObject(relayOf(table))]);
  await table.play('h8');
  await expect.poll(() => spectator.moves()).toEqual(['h8']);

  const newcomer = await watch(table);
  expect(newcomer.first.view.state.moves).toEqual(['h8']);
  await counted(newcomer, DIRECT_SPECTATORS + 2);

  const log = watchLog();
  await runInDurableObject(relayOf(table), ({ host }) => {
    host.push = () => {
      delete host.push;
      throw new Error('Lost on the way');
    };
  });
  await table.play('i9');
  // The next frame shows the gap, and a greeting repairs it.
  const { seq } = await table.view();
  await spectator.next((frame) => frame.type === 'presence' && frame.seq === seq);
  const { view } = await spectator.hello();
  expect(view.state.moves).toEqual(['h8', 'i9']);
  expect(log).toMatchObject([{ message: 'Lost on the way' }]);
});

test("a relay's news is passed on from the alarm, so that no call leads back to it", async () => {
  const table = await visitor().table(GOMOKU, ['Ann', 'Bob']);
  const ann = await visitor().join(table, table.tokens[0]);
  await ann.next(({ type }) => type === 'presence');
  const name = relayName({ tableId: table.id, region: 'weur', index: 0 });
  await inside(table, (object) => {
    const timers = vi.spyOn(globalThis, 'setTimeout');
    expect(JSON.parse(object.checkIn(name, 7, { clap: 2 })).view.id).toBe(table.id);
    expect(timers).not.toHaveBeenCalled();
    timers.mockRestore();
  });
  expect(await counted(ann, 7)).toMatchObject({ reactions: { clap: 2 } });
  await table.command(table.host, { type: 'delete' });
  expect(await stubOf(table).checkIn(name, 0)).toBeNull();
});

test('a relayed spectator talks and commentates, and a player hears it after the match', async () => {
  const { table, direct } = await fullTable();
  const [speaker, listener] = [await watch(table), await watch(table, OSAKA)];
  const ann = await visitor().join(table, table.tokens[0]);
  const { key } = await table.command(table.host, { type: 'commentator' });
  const diagram = { moves: ['h8'], marks: [] };
  const say = { type: 'say', name: 'Eve', text: 'play h8', token: newToken() };
  const { line } = await speaker.command(say);
  await speaker.command({ type: 'show', key, diagram });
  for (const talk of [speaker, listener, direct[0]]) {
    const news = () => Object.assign({}, ...talk.frames.map(({ audience }) => audience));
    await expect.poll(news).toMatchObject({ said: [line], diagram });
  }
  expect((await watch(table, AUCKLAND)).first.audience).toMatchObject({ lines: [line], diagram });

  expect(JSON.stringify(ann.frames)).not.toContain('h8');
  await table.command(table.tokens[1], { type: 'resign', match: 1 });
  expect((await ann.next(({ audience }) => audience)).audience.lines).toEqual([line]);
});
