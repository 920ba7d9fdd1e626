import { describe, expect, it } from 'vitest';
import { describeProblem } from '../../../../../core/games/gomoku/records/problems.ts';
import { outline, readAll, readOne, readTree } from './read.ts';

const bytes = (text) => Buffer.from(text, 'latin1');

it.each([
  ['0', 'freestyle'],
  ['1', 'standard'],
  [' 4 ', 'renju'],
  ['basicruleSTANDARDvcnruleNOVCfirstpasswin0', 'standard'],
  ['basicruleRENJUvcnruleNOVC', 'renju'],
  ['Taraguchi-10', 'renju'],
  ['Japanese', 'freestyle'],
  ['Gomoku', 'freestyle'],
])('RU[%s] is %s', async (value, rule) => {
  const game = await readOne(`(;RU[${value}];B[hh])`);
  expect([game.problem, game.rule]).toEqual([undefined, rule]);
});

it.each(['8', 'Caro', 'omok'])('refuses RU[%s], unless it is told the rule', async (value) => {
  const sgf = `(;RU[${value}];B[hh])`;
  const { problem } = await readOne(sgf);
  expect(describeProblem(problem)).toContain(`Line 1 (RU[${value}]): That rule`);
  expect((await readOne(sgf, { rule: 'standard' })).moves).toEqual(['h8']);
});

describe('a declared encoding', () => {
  it.each([
    ['GB2312', '\xd5\xc5\xce\xb0', '张伟'],
    ['gbk', '\xd5\x5c\xd5\x5d', '誠誡'],
    ['Big5', '\xb3\x5c\xa5\x5c', '許功'],
    ['Big5', '\xc3\xa5\xa5\x5c', '疇功'],
    ['Shift_JIS', '\x83\x5d\xb1\x95\x5c', 'ゾｱ表'],
    ['Shift_JIS', '\x83\x5d\xb1', 'ゾｱ'],
    ['ISO-8859-1', 'Zo\xeb', 'Zoë'],
    ['windows-1251', '\xdf\xed\\]', 'Ян]'],
  ])('%s decodes %j, before or after it is declared', async (charset, name, black) => {
    for (const root of [`CA[${charset}]PB[${name}]`, `PB[${name}]\nCA[${charset}]`]) {
      const game = await readOne(bytes(`(;${root};B[hh]C[${name}];W[aa])`));
      expect(game).toMatchObject({ black, moves: ['h8', 'a15'], comments: { 1: black } });
    }
  });

  it('holds for its own game only', async () => {
    const source = Buffer.concat([bytes('(;CA[GBK]PB[\xd5\xc5])'), Buffer.from('(;PB[张])')]);
    expect((await readAll(source)).map(({ black }) => black)).toEqual(['张', '张']);
  });

  const resaved = '(;CA[GB2312]PB[张];B[hh]C[好]LB[aa:一][bb:二];W[aa]C[完])';

  it.each([
    ['pasted text', resaved, {}],
    ['a byte-order mark', Buffer.from(`\uFEFF${resaved}`), {}],
    ['UTF-16', Buffer.from(`\uFEFF${resaved}`, 'utf16le'), {}],
    ['the encoding that is asked for', Buffer.from(resaved), { encoding: 'utf-8' }],
  ])('gives way to %s', async (_, source, assumed) => {
    expect(await readOne(source, assumed)).toMatchObject({ black: '张', moves: ['h8', 'a15'] });
  });

  it('swallows no move if it is wrong', async () => {
    const game = await readOne(Buffer.from(resaved));
    expect([game.problem, game.moves]).toEqual([undefined, ['h8', 'a15']]);
  });
});

it.each([
  ['(;RE[W+Resign];B[hh];W[aa];B[])', 'freestyle', 'h8 a15', 'W+Resign'],
  ['(;RE[B+R];B[hh];W[tt])', 'freestyle', 'h8', 'B+R'],
  ['(;RU[Renju]RE[B+Resign];B[hh];W[])', 'renju', 'h8', 'B+Resign'],
  ['(;RU[renju]RE[B+R];B[hh];W[tt])', 'renju', 'h8 pass', 'B+R'],
  ['(;RE[B+Resign];B[hh];W[];B[aa];W[])', 'renju', 'h8 pass a15', 'B+Resign'],
  ['(;B[hh];W[Resign])', 'freestyle', 'h8', 'B+R'],
])('tells a resignation from a pass in %s', async (source, rule, moves, result) => {
  const game = await readOne(source);
  expect(game).toMatchObject({ rule, moves: moves.split(' '), result });
  expect(game.problem).toBeUndefined();
});

it.each(['(;5A[gi][aa];B[hh])', '(;SZ[15];B[hh]5a[gi]5A[aa])'])('reads %s', async (source) => {
  expect(await readOne(source)).toMatchObject({ moves: ['h8'], offers: ['g7', 'a15'] });
});

describe('a tree', () => {
  it.each([
    '(;SZ[9]RU[Japanese]XY[a][]KGSDE[\\]\\\\]5A[aa];B[aa]BL[12.5](;W[bb]TE[1];)(;W[cc]AR[aa:bb]))',
    '(;SZ[15]AB[aa:bb];W[cc];AE[aa]C[late];W[dd];W[dd];B[resign])',
    '(;SZ[15](;B[hh](;W[aa])(;W[bb](;B[cc])(;B[dd])))(;B[aa]))',
  ])('is saved as it was opened: %s', async (source) => {
    expect(outline(await readTree(source))).toBe(source);
  });

  it('gives a move in the root a node of its own', async () => {
    const root = await readTree('(;SZ[9]PB[Ada]B[ee]C[First.]ZZ[?];W[dd])');
    expect(outline(root)).toBe('(;SZ[9]PB[Ada];B[ee]C[First.]ZZ[?];W[dd])');
  });

  it('keeps GM and FF, and declares the encoding that it is saved in', async () => {
    const root = await readTree(bytes('(;GM[1]FF[3]PB[\xd5\xc5]CA[GBK]SZ[15])'));
    expect(outline(root)).toBe('(;FF[3]GM[1]CA[UTF-8]PB[张]SZ[15])');
  });

  it.each([
    ['(;B[hh]((;W[aa])()(;W[bb])))', '(;SZ[15];B[hh](;W[aa])(;W[bb]))'],
    ['(;SZ[15](;B[aa]);B[bb];W[cc])', '(;SZ[15](;B[aa])(;B[bb];W[cc]))'],
    ['(;SZ[15](;B[aa])(;B[bb];W[c', '(;SZ[15](;B[aa])(;B[bb];))'],
    ['(;B[hh];W[])', '(;SZ[15]RU[renju];B[hh];W[])'],
    ['Ada wins\nh8 i9 h8 j10', '(;SZ[15]RU[freestyle]GN[Ada wins];B[hh];W[ig];B[hh];W[jf])'],
    ['h8 i9 t20 j10', '(;SZ[15]RU[freestyle];B[hh];W[ig])'],
  ])('holds all that it can of %j', async (source, saved) => {
    expect(outline(await readTree(source))).toBe(saved);
  });

  it('is written without recursion', async () => {
    const deep = `(;SZ[15]${'(;C[a])(;'.repeat(50_000)}${')'.repeat(50_001)}`;
    expect(outline(await readTree(deep))).toBe(deep);
  });
});

it.each([
  ['(;B[hh](;W[aa])(W[bb]))', 'Line 1 (W[bb]))): That does not belong'],
  [`(;B[hh]${'(;)'.repeat(2_000_001)})`, 'Line 1: There are more than 2,000,000'],
  [`(;B[hh];W[aa];B[hh]${';W[aa];B[bb]'.repeat(400_000)})`, 'Line 1, move 3 (B[hh]): There is'],
])('names the fault of broken file %#', async (source, message) => {
  const { moves, problem } = await readOne(source);
  expect([moves[0], describeProblem(problem)]).toEqual(['h8', expect.stringContaining(message)]);
});
