import { expect, test } from 'vitest';
import { crash, GOMOKU, hurryGreeting, runSql, stopClock, visitor, watchLog } from '../harness.ts';
import { frame, trunkTo } from './gate.ts';

const gomoku = () => visitor().table(GOMOKU, ['Ada', 'Bo']);

async function moveAt(table, client, move) {
  const { ticket } = (await table.view()).seats[0];
  return frame(client, { type: 'command', id: 1, command: { type: 'move', move, ticket } });
}

test('a move crosses once for the players and once for the spectators, at its table alone', async () => {
  const [made, other] = [await gomoku(), await gomoku()];
  const { greet, toldOf } = await trunkTo(other);
  await greet(9, other, ...made.tokens);
  for (const client of [1, 2, 3]) await greet(client, made);
  for (const seat of [0, 1]) await greet(4 + seat, made, made.tokens[seat]);
  await made.play('h8');
  await expect
    .poll(() => toldOf('"h8"'))
    .toEqual([
      [4, 5],
      [1, 2, 3],
    ]);
});

test('moves that come in one list are answered in one, and a write that fails spoils no other', async () => {
  const log = watchLog();
  const tables = [await gomoku(), await gomoku(), await gomoku()];
  const { greet, post, lists, toldOf } = await trunkTo(tables[0]);
  for (const [client, made] of tables.entries()) await greet(client, made, made.tokens[0]);
  await runSql(
    tables[1],
    `CREATE TRIGGER broken BEFORE INSERT ON log WHEN new.id = '${tables[1].id}'
     BEGIN SELECT RAISE(FAIL, 'no room'); END`,
  );
  await post(...(await Promise.all(tables.map((made, client) => moveAt(made, client, 'h8')))));
  const isAnswer = ({ text = '' }) => /"h8"|"server-error"/.test(text);
  expect(lists.filter((list) => list.some(isAnswer))).toHaveLength(1);
  expect([toldOf('"h8"'), toldOf('server-error')]).toEqual([[[0], [2]], [[1]]]);
  expect(log).toMatchObject([{ table: tables[1].id }]);
  const records = await Promise.all(tables.map((made) => made.record()));
  expect(records.map(({ moves }) => moves.length)).toEqual([1, 0, 1]);
});

test('a table that cannot be read costs only its own client the connection', async () => {
  const log = watchLog();
  const [sound, broken] = [await gomoku(), await gomoku()];
  await runSql(broken, `UPDATE head SET secrets = '{' WHERE id = '${broken.id}'`);
  await crash();
  const { greet, received, toldOf } = await trunkTo(sound);
  await greet(1, broken);
  await greet(2, sound);
  expect(received()).toContainEqual({ type: 'close', client: 1 });
  expect(toldOf('"view"')).toEqual([[2]]);
  expect(log).toMatchObject([{ table: broken.id }]);
});

test('a ping keeps a player present, and the end of the trunk is the end of all on it', async () => {
  const pass = stopClock();
  const made = await gomoku();
  const [first, second] = [await trunkTo(made), await trunkTo(made)];
  const presence = () =>
    JSON.parse(second.received().findLast(({ text }) => text?.includes('"presence"')).text)
      .presence;
  for (const seat of [0, 1]) await first.greet(seat, made, made.tokens[seat]);
  pass(120_000);
  await first.post({ type: 'ping', client: 1 });
  await second.greet(0, made);
  expect(presence()).toEqual({ connected: [1], watching: 1 });
  first.webSocket.close();
  await expect.poll(presence).toEqual({ connected: [], watching: 1 });
});

test('a client that never says hello is closed', async () => {
  hurryGreeting();
  const made = await gomoku();
  const { received, post } = await trunkTo(made);
  await post({ type: 'open', client: 7, table: made.id });
  await expect.poll(received).toContainEqual({ type: 'close', client: 7 });
});

test('more clients can owe a hello than an object may have timers', async () => {
  const tables = await Promise.all(Array.from({ length: 40 }, gomoku));
  const { post, greet, received, toldOf } = await trunkTo(tables[0]);
  const opens = Array.from({ length: 10_100 }, (_, client) => ({
    type: 'open',
    client,
    table: tables[client % tables.length].id,
  }));
  await post(...opens);
  await greet(opens.length, tables[0]);
  expect(toldOf('"view"')).toEqual([[opens.length]]);
  expect(received().filter(({ type }) => type === 'close')).toEqual([]);
});
