import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { inspect } from '../../cli/inspect/command.ts';

const folder = mkdtempSync(join(tmpdir(), 'inspect-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function run(files, flags) {
  const out = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const errors = vi.spyOn(console, 'error').mockReturnValue();
  const code = await inspect(files, flags);
  const lines = out.mock.calls.join('').trimEnd().split('\n');
  return { code, lines, errors: errors.mock.calls.join('\n') };
}

it('prints a line of JSON for each game', async () => {
  const path = file(
    'two.sgf',
    '(;AB[fh][gh][hg][hf]PL[B])(;B[aa];W[hh];B[ba];W[hi];B[ca];W[ih];B[da];W[ii];B[ea])',
  );
  const { code, lines } = await run([path], { json: true, rule: 'renju' });
  expect(code).toBe(0);
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    {
      file: path,
      size: 15,
      moves: [],
      winner: null,
      forbidden: ['h8'],
      setup: { white: [], next: 'black' },
    },
    { file: path, winner: 'black', forbidden: [] },
  ]);
});

it('reports each bad file, goes on with the rest, and exits with 1', async () => {
  const huge = file('huge.txt', 'h8');
  truncateSync(huge, 2 ** 33);
  const files = [join(folder, 'missing'), huge, file('bad.txt', 'h8 h8'), file('good.txt', 't20')];
  const { code, lines } = await run(files, { json: true, size: '20' });
  expect(code).toBe(1);
  expect(lines.map((line) => JSON.parse(line)).map(({ moves, error }) => [moves, error])).toEqual([
    [[], expect.stringContaining('cannot be read')],
    [[], 'The file is larger than 256 MB.'],
    [['h8'], expect.stringContaining('move 2')],
    [['t20'], undefined],
  ]);
});

it('draws the board, and lets no name steer the terminal', async () => {
  const { lines } = await run([file('one.sgf', '(;SZ[8]PB[\x1b[2J];B[ba])')], {});
  expect(lines).toContain(' 8 .[X]. . . . . .');
  expect(lines).toContain('White to move.');
  expect(lines.join()).not.toContain('\x1b');
});

it.each([{ rule: 'chess' }, { size: '7' }, { size: 'big' }, { encoding: 'klingon' }])(
  'exits with 2 for %j',
  async (flags) => {
    const { code, errors } = await run([file('any.txt', 'h8')], flags);
    expect([code, errors]).toEqual([2, expect.stringContaining(`--${Object.keys(flags)}`)]);
  },
);

it('finds a player’s games, and still reports a file that it cannot read', async () => {
  const database = 'test/fixtures/records/club.rif';
  const found = await run([database], { player: 'wu' });
  expect(found.lines.filter((line) => line.startsWith(database))).toEqual([
    `${database}, game 2: 15x15, standard`,
    `${database}, game 3: 15x15, renju`,
  ]);
  expect(found.code).toBe(0);
  vi.restoreAllMocks();
  const { code, lines, errors } = await run([database, file('diary', 'Dear diary')], {
    player: 'x',
  });
  expect([code, lines]).toEqual([1, [expect.stringContaining('There is no game here.')]]);
  expect(errors).toBe(`${database}: No game has such a player.`);
});

it('reads text in the encoding that it is told', async () => {
  const path = file('gbk.txt', Buffer.from('[Black "\xd5\xc5"]\nh8', 'latin1'));
  const { lines } = await run([path], { json: true, encoding: 'GB2312' });
  expect(JSON.parse(lines[0])).toMatchObject({ black: '张', moves: ['h8'] });
});
