import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { useCommand } from '../support/command.ts';
import { LARGE_FILES } from '../support/large-records.ts';

const command = useCommand({ serve: false });

/** Runs in a heap that could not hold an object for each of the file's moves. */
async function inspect(name, ...flags) {
  const path = join(command.folder, name);
  writeFileSync(path, LARGE_FILES[name](5 * 2 ** 20));
  const env = { NODE_OPTIONS: '--max-old-space-size=40' };
  const { code, out } = await command.run(['inspect', '--json', ...flags, path], '', env);
  return { code, games: out.match(/.+/g)?.map((line) => JSON.parse(line)) };
}

it('names the fault at move 3 of a large SGF', async () => {
  expect(await inspect('faulty.sgf')).toMatchObject({
    code: 1,
    games: [{ moves: ['a15', 'b14'], error: expect.stringContaining('move 3') }],
  });
});

it('counts the variations of a large library', async () => {
  const { code, games } = await inspect('library.lib');
  expect([code, games.length]).toEqual([0, 1]);
  expect(games[0].variations).toBeGreaterThan(500_000);
});

it.each(['database.rif', 'collection.sgf'])('finds a player’s games in %s', async (name) => {
  const { code, games } = await inspect(name, '--player', '4242 oland');
  expect(code).toBe(0);
  expect(games.length).toBeGreaterThan(3);
  for (const { black, white } of games) expect([black, white]).toContain('Player 4242 of Öland');
});
