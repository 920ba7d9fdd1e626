import { expect, test } from 'vitest';
import { KEPT_CHAT_LINES, MATCHES_PER_PAGE } from '../../core/limits.ts';
import { FIVE_IN_A_ROW, GOMOKU, hibernate, stopClock, verdict, visitor } from './harness.ts';

const { call, table, fetch } = visitor();

/** Ann has beaten Bob, whose seat Cy has taken. */
async function afterChangeOfSeats() {
  const made = await table(GOMOKU, ['Ann', 'Bob']);
  await made.play(...FIVE_IN_A_ROW);
  await made.command(made.tokens[1], { type: 'leave', match: 1 });
  await made.sit('Cy');
  return made;
}

async function rematch(made, match = 1) {
  for (const token of made.tokens)
    await made.command(token, { type: 'offer', kind: 'rematch', match });
}

test('each match has a record of its own, and the table lists them', async () => {
  const made = await afterChangeOfSeats();
  const first = await made.record();
  await rematch(made);
  await hibernate(made);
  const get = (route) => call('GET', made.path + route);
  expect((await get('/record?match=1')).body).toEqual(first);
  expect((await get('/record?match=2')).body).toEqual(await made.record());
  expect((await get('/matches')).body.matches).toMatchObject([
    {
      number: 1,
      result: { winners: [0], ranks: [[0], [1]] },
      players: [{ name: 'Ann' }, { name: 'Bob' }],
    },
    { number: 2, result: null },
  ]);
  expect((await get('/matches?after=1')).body.matches).toMatchObject([{ number: 2 }]);
  const asked = ['0', '3', '-1', '1.5', 'one', ''].map((match) => get(`/record?match=${match}`));
  expect((await Promise.all(asked)).map(verdict)).toEqual([
    ...Array(2).fill('409 no-match'),
    ...Array(4).fill('400 malformed'),
  ]);
});

test('a record can come without its proofs', async () => {
  const made = await table({ game: 'three-dice' }, ['Ann', 'Bob']);
  await made.play('roll', 'roll');
  const whole = await made.record();
  expect(whole.moves[0].proof.link).toHaveLength(64);
  expect((await call('GET', `${made.path}/record?proofs=0`)).body).toEqual({
    ...whole,
    moves: whole.moves.map(({ proof: _, ...move }) => move),
  });
});

test('all records come as one file, in parts', async () => {
  const made = await table(GOMOKU, ['Ann', 'Bob']);
  const skip = stopClock();
  for (let match = 1; match <= MATCHES_PER_PAGE; match++) {
    skip(1000);
    await made.command(made.tokens[match % 2], { type: 'resign', match });
    await rematch(made, match);
  }
  const first = await fetch(`/api${made.path}/records.jsonl`);
  expect(first.headers.get('link')).toBe(`<?after=${MATCHES_PER_PAGE}>; rel="next"`);
  const last = await fetch(`/api${made.path}/records.jsonl?after=${MATCHES_PER_PAGE}`);
  expect(last.headers.has('link')).toBe(false);
  const text = await new Blob([await first.blob(), await last.blob()]).text();
  const records = text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(records.map(({ match }) => match)).toEqual(
    Array.from({ length: 101 }, (_, index) => index + 1),
  );
  expect(records[6]).toEqual((await call('GET', `${made.path}/record?match=7`)).body);
  expect(records.at(-1)).toEqual(await made.record());
});

test("a link's preview names those who played the match that it leads to", async () => {
  const made = await afterChangeOfSeats();
  const previewOf = async (query) =>
    Array.from(
      (await (await fetch(made.url + query)).text()).matchAll(
        /og:(?:title|description)" content="([^"]*)/g,
      ),
      ([, text]) => text,
    );
  const first = ['Gomoku: Ann v Bob', 'Ann won. See the replay.'];
  expect(await previewOf('')).toEqual(first);
  await rematch(made);
  expect(await previewOf('?match=1&move=4')).toEqual(first);
  expect(await previewOf('')).toEqual(['Gomoku: Ann v Cy', expect.stringContaining('Live now')]);
});

test('the latest chat lines are stored, and no more', async () => {
  const pass = stopClock();
  const made = await table(GOMOKU, ['Ann', 'Bob']);
  for (let line = 0; line <= KEPT_CHAT_LINES; line++) {
    pass(100);
    await made.command(made.tokens[0], { type: 'chat', text: String(line) });
  }
  await hibernate(made);
  const { chat } = (await call('GET', `${made.path}/chat`, made.tokens[1])).body;
  expect([chat.length, chat[0].text]).toEqual([KEPT_CHAT_LINES, '1']);
});

test.each([0, 100, 1.5])('a series to %d is refused', async (firstTo) => {
  const answer = await call('POST', '/tables', 'h'.repeat(32), { ...GOMOKU, firstTo });
  expect([verdict(answer), answer.body.error.message]).toEqual([
    '400 malformed',
    expect.stringMatching(/^firstTo: /),
  ]);
});
