import { expect, test } from 'vitest';
import { timeFor } from '../../cli/bot/programs.ts';
import { useCommand } from '../support/command.ts';
import { CLI } from '../support/server.ts';

const kit = useCommand();

/** An engine that starts well and then runs `onTurn` whenever it is asked for a move. */
function engineThat(onTurn) {
  const script = `require('readline').createInterface(process.stdin).on('line', (line) => {
    if (line.startsWith('START')) console.log('OK');
    if (/^(BEGIN|TURN|DONE)/.test(line)) { ${onTurn} }
  })`;
  return ['--', process.execPath, '-e', script];
}

test('two copies of an engine take two seats and play two matches', async () => {
  const table = await kit.table({ game: 'gomoku', options: { size: 9 } });
  const args = ['bot', table.link, '--think', '10', '--matches', '2'];
  const engine = ['--', process.execPath, CLI, 'engine'];
  const runs = await Promise.all([kit.run([...args, ...engine]), kit.run([...args, ...engine])]);
  for (const run of runs) expect(run).toMatchObject({ code: 0, err: '' });
  const { match, result } = await table.record();
  expect(match).toBe(2);
  expect(result.reason).toMatch(/five|full-board/);
});

test.each(['swap2', 'swap', 'long-pro', 'taraguchi-10', 'soosyrv-8'])(
  'a Gomocup engine and a level of ours play %s from either side',
  async (opening) => {
    const table = await kit.table({ game: 'gomoku', options: { opening } });
    const args = ['bot', table.link, '--think', '10', '--matches', '2'];
    const runs = await Promise.all([
      kit.run([...args, ...(opening === 'swap2' ? [] : ['--', process.execPath, CLI, 'engine'])]),
      kit.run([...args, '--level', 'beginner']),
    ]);
    for (const run of runs) expect(run).toMatchObject({ code: 0, err: '' });
    expect((await table.view()).result.reason).toMatch(/five|full-board/);
  },
);

test('a dice bot plays its game, and declines a draw', async () => {
  const table = await kit.table({ game: 'three-dice', options: { rounds: 1 } }, ['Ann']);
  const bot = kit.start(['bot', table.link]);
  await bot.sees('thrower has seat 1.');
  await table.command(table.tokens[0], { type: 'offer', kind: 'draw', match: 1 });
  await bot.sees('thrower declined the draw.');
  await table.move(0, 'roll');
  expect(await bot.ended).toMatchObject({ code: 0, out: expect.stringMatching(/won \(points\)/) });
});

test.each([
  ['crashes', 'process.exit(3)', 'stopped (exit code 3)'],
  ['hangs', 'for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)', 'no answer'],
  ['talks nonsense', 'console.log("\\x1b[2Jbanana")', 'answered "?[2Jbanana"'],
  ['plays on a stone', 'console.log("7,7")', 'taken'],
])('an engine that %s is reported, and resigns', async (_, onTurn, report) => {
  const table = await kit.table({ game: 'gomoku' }, ['Ann']);
  const bot = kit.run(['bot', table.link, '--think', '1', ...engineThat(onTurn)]);
  await expect.poll(async () => (await table.view()).status).toBe('playing');
  await table.move(0, 'h8');
  expect(await bot).toMatchObject({ code: 1, err: expect.stringContaining(report) });
  expect((await table.view()).result).toMatchObject({ winners: [0], reason: 'resignation' });
});

test('an engine that plays a forbidden point is told why', async () => {
  const options = { rule: 'renju', position: 'h8 a1 i8 a3 g9 a5 g10 a7' };
  const table = await kit.table({ game: 'gomoku', options });
  const bot = kit.start(['bot', table.link, ...engineThat('console.log("6,7")')]);
  await bot.sees('has seat 0');
  await table.sit('Bob');
  expect(await bot.ended).toMatchObject({
    code: 1,
    err: expect.stringMatching(/g8.*illegal.*three/),
  });
});

test.each([
  ['gomoku', ['--', 'no-such-engine'], 'could not be started'],
  ['gomoku', ['--level', 'wizard'], 'are beginner, casual'],
  ['pig', ['--', 'engine'], 'cannot play pig'],
  ['frogs', [], 'no computer player'],
])('a program that cannot play %s takes no seat: %j', async (game, args, reason) => {
  const table = await kit.table({ game });
  const run = await kit.run(['bot', table.link, ...args]);
  expect(run).toMatchObject({ code: 1, err: expect.stringContaining(reason) });
  expect((await table.view()).seats[0]).toBeNull();
});

test.each([
  [{ perMoveMs: 1000 }, 1000, { turnMs: 400 }],
  [{ initialMs: 60_000, incrementMs: 0 }, 10_200, { turnMs: 500, leftMs: 10_000 }],
  [{ initialMs: 60_000, incrementMs: 9000 }, 1200, { turnMs: 500, leftMs: 1000 }],
  [{ initialMs: 600_000, incrementMs: 0 }, 600_200, { turnMs: 5000, leftMs: 600_000 }],
])('under %o with %i ms, an engine thinks within its clock', (clock, remainingMs, limits) => {
  const view = { clock, seats: [{ clock: { remainingMs, since: 0 } }] };
  expect(timeFor(view, 0, 200, 5000)).toEqual(limits);
});
