import { expect, test } from 'vitest';
import { newToken } from '../../client/random.ts';
import { tournamentAt } from '../support/tournament.ts';
import { GOMOKU, hibernate, stopClock, verdict, visitor } from './harness.ts';

async function watchedTable(settings = GOMOKU) {
  stopClock();
  const caller = visitor();
  const table = await caller.table(settings, ['Ann', 'Bob']);
  const post = (token, command) => caller.call('POST', `${table.path}/commands`, token, command);
  return {
    caller,
    table,
    post,
    say: (text, token = newToken()) => post(token, { type: 'say', name: 'Eve', text }),
    read: (token = undefined) => caller.call('GET', `${table.path}/audience`, token),
  };
}

test('a line by HTTP reaches sockets and readers as text, and a player after the match', async () => {
  const { caller, table, say, read } = await watchedTable();
  const watcher = await caller.join(table);
  const { line } = (await say(' <b>h8</b>\u202E\n\u001B[2J ')).body;
  expect(line.text).toBe('<b>h8</b> [2J');
  expect((await watcher.next(({ audience }) => audience)).audience).toEqual({ said: [line] });
  expect((await read()).body.lines).toEqual([line]);
  expect(verdict(await read(table.tokens[0]))).toBe('403 players-apart');
  expect(JSON.stringify([await table.view(), await table.record()])).not.toContain('[2J');

  await table.command(table.tokens[1], { type: 'resign', match: 1 });
  expect((await read(table.tokens[0])).body.lines).toEqual([line]);
});

test('a line that is too long, empty or too fast is refused with a code', async () => {
  const { say } = await watchedTable();
  expect(verdict(await say('好'.repeat(200)))).toBe(200);
  expect((await say('好'.repeat(201))).body.error).toEqual({
    code: 'malformed',
    message: 'text: It can be 200 characters at most.',
  });
  expect(verdict(await say(' \u200B '))).toBe('400 malformed');
  const token = newToken();
  for (const text of ['one', 'two', 'three']) expect(verdict(await say(text, token))).toBe(200);
  expect(verdict(await say('four', token))).toBe('429 chat-too-fast');
});

test('new tokens get one address or one socket no more than ten lines at once', async () => {
  const { caller, table, say } = await watchedTable();
  const talk = await caller.join(table);
  const [byHttp, bySocket] = [[], []];
  for (let count = 0; count < 12; count++) {
    byHttp.push((await say('hi')).body.error?.code);
    const command = { type: 'say', name: 'Eve', text: 'hi', token: newToken() };
    bySocket.push((await talk.command(command)).error?.code);
  }
  const expected = [...Array(10).fill(undefined), 'too-fast', 'too-fast'];
  expect([byHttp, bySocket]).toEqual([expected, expected]);
});

test('a listed table has a chat only if it is made with one', async () => {
  const [plain, talkative] = [
    await watchedTable({ ...GOMOKU, listed: true }),
    await watchedTable({ ...GOMOKU, listed: true, audienceChat: true }),
  ];
  expect(verdict(await plain.say('hi'))).toBe('403 chat-off');
  expect(verdict(await talkative.say('hi'))).toBe(200);
});

test("the host's decisions outlast a hibernation", async () => {
  const { table, post, read } = await watchedTable();
  const { key } = await table.command(table.host, { type: 'commentator' });
  await table.command(table.host, { type: 'silence', person: '0123456789ab' });
  await hibernate(table);
  const diagram = { moves: ['h8'], marks: [] };
  expect(verdict(await post(undefined, { type: 'show', key, diagram }))).toBe(200);
  expect((await read()).body).toEqual({ lines: [], silenced: 1, hasCommentator: true, diagram });
});

test('a game without a board to draw on has no commentator', async () => {
  const { table, post } = await watchedTable({ game: 'pig' });
  expect(verdict(await post(table.host, { type: 'commentator' }))).toBe('422 no-commentary');
});

test.for([
  [undefined, '403 chat-off'],
  [true, 200],
])(
  "a tournament's table with audienceChat %s answers a line with %s",
  async ([audienceChat, answer]) => {
    const caller = visitor();
    const table = { ...GOMOKU, audienceChat };
    const event = await tournamentAt(caller, { rounds: 1, table }, ['Ann', 'Bob']);
    await event.command({ type: 'start' });
    const path = `/tables/${(await event.view()).pairings[0].table}/commands`;
    const say = () =>
      caller.call('POST', path, newToken(), { type: 'say', name: 'Eve', text: 'hi' });
    await expect.poll(async () => verdict(await say())).toBe(answer);
  },
);
