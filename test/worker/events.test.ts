import { expect, test } from 'vitest';
import { EVENTS_PER_PAGE } from '../../core/limits.ts';
import { FIVE_IN_A_ROW, GOMOKU, visitor } from './harness.ts';

const { call, table } = visitor();

async function numbersAt(made, query) {
  const { body } = await call('GET', `${made.path}/events?${query}`);
  return { ...body, events: body.events.map(({ seq }) => seq) };
}

test("a range may begin or end within one command's events, or lie past the end", async () => {
  const made = await table(GOMOKU, ['Ann', 'Bob']);
  const { seq } = await made.play(...FIVE_IN_A_ROW);
  expect(await numbersAt(made, 'upTo=2')).toEqual({ events: [1, 2] });
  expect(await numbersAt(made, 'after=2&upTo=4')).toEqual({ events: [3, 4] });
  expect(await numbersAt(made, `after=${seq - 1}&upTo=${seq + 9}`)).toEqual({ events: [seq] });
  expect(await numbersAt(made, `after=${seq + 1}`)).toEqual({ events: [] });
  expect(await numbersAt(made, 'after=4&upTo=2')).toEqual({ events: [] });
  expect((await call('GET', `${made.path}/events?after=-1`)).status).toBe(400);
});

test('a long history comes in pages', async () => {
  const made = await table({ game: 'three-dice', seats: 1 }, ['Ann']);
  const { seq } = await made.play(...Array(EVENTS_PER_PAGE).fill('roll'));
  const first = await numbersAt(made, '');
  const second = await numbersAt(made, `after=${first.next}`);
  expect([first.events.length, second.next]).toEqual([EVENTS_PER_PAGE, undefined]);
  expect([...first.events, ...second.events]).toEqual(
    Array.from({ length: seq }, (_, at) => at + 1),
  );
});
