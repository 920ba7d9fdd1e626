import { expect, test } from 'vitest';
import { useCommand } from '../support/command.ts';
import { tournamentAt } from '../support/tournament.ts';

const kit = useCommand();

async function enterBots(event, ...argsOfEach) {
  const runs = [];
  for (const args of argsOfEach) {
    runs.push(kit.start(['bot', `${event.url}#${event.invite}`, ...args]));
    await runs.at(-1).sees('has entered');
  }
  return runs;
}

test.for([
  { format: 'round-robin', table: { game: 'gomoku', options: { size: 9, opening: 'swap2' } } },
  { format: 'knockout', table: { game: 'pig', options: { target: 10 }, firstTo: 2 } },
])('bots play a whole $format', { timeout: 90_000 }, async (settings) => {
  const event = await tournamentAt(kit.api, settings);
  const level = settings.table.game === 'pig' ? [] : ['--level', 'club'];
  const runs = await enterBots(event, level, level, ...(level.length > 0 ? [level] : []));
  await event.command({ type: 'start' });
  await Promise.all(runs.map(({ ended }) => ended));
  const { status, standings, pairings } = await event.view();
  expect(status).toBe('finished');
  for (const { entrant, rank } of standings) {
    expect(runs[entrant]).toMatchObject({ code: 0, err: '' });
    expect(runs[entrant].out).toContain(`Place ${rank} of ${runs.length}`);
  }
  for (const { result } of pairings) expect(result.reason).toMatch(/five|full-board|target|bye/);
});

test('a bot that is killed comes back as the same entrant, and stops when it is removed', async () => {
  const event = await tournamentAt(kit.api, { rounds: 2 }, ['Ann']);
  const [killed] = await enterBots(event, ['--level', 'club']);
  killed.child.kill('SIGKILL');
  await killed.ended;
  await event.command({ type: 'start' });
  const [again] = await enterBots(event, ['--level', 'club']);
  await again.sees('Playing at');
  await event.command({ type: 'remove', entrant: 1 });
  expect(await again.ended).toMatchObject({ code: 1, err: expect.stringContaining('removed') });
  expect((await event.view()).entrants).toHaveLength(2);
});

test('without the invitation a bot is told so', async () => {
  const { url } = await tournamentAt(kit.api, {});
  const run = await kit.run(['bot', url, '--level', 'club']);
  expect(run).toMatchObject({ code: 1, err: expect.stringContaining('invitation') });
});
