import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useCommand } from '../support/command.ts';

const EXAMPLE = join(import.meta.dirname, '../../examples/random-bot.js');
const kit = useCommand();

test.each([
  { game: 'gomoku', options: { size: 8 } },
  { game: 'pig', options: { target: 10 } },
])('two of the example bot play $game to its end', async (settings) => {
  const table = await kit.table(settings);
  const runs = await Promise.all([0, 1].map(() => kit.node([EXAMPLE, table.link]).ended));
  for (const run of runs) expect(run).toMatchObject({ code: 0, err: '' });
  const { result } = await table.view();
  expect(runs.filter(({ out }) => out.endsWith('I won.\n'))).toHaveLength(result.winners.length);
});

test('without an invitation it says so and ends', async () => {
  const table = await kit.table({ game: 'pig' });
  const run = await kit.node([EXAMPLE, table.url]).ended;
  expect(run).toMatchObject({ code: 1, err: expect.stringContaining('invitation link') });
});
