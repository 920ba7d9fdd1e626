import { describe, expect, it } from 'vitest';
import {
  describeProblem,
  MAX_RECORD_BYTES,
} from '../../../../../core/games/gomoku/records/problems.ts';
import { readAll, readOne } from './read.ts';

const MOVES = ['h8', 'i9', 'j10', 'a1'];
const LIST = 'h8 i9\nj10 a1\n';
const PSQ = 'Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n10,6,5\n1,15,9\nAda\nBo\n-1\n';
const SGF = '(;GM[4]SZ[15]PB[Ada]PW[Bo]\n;B[hh];W[ig]\n;B[jf];W[ao])\n';
const bytes = (text) => Buffer.from(text, 'latin1');

async function expectGame(source) {
  const game = await readOne(source);
  expect([game.problem, game.size, game.moves]).toEqual([undefined, 15, MOVES]);
}

describe.each(Object.entries({ LIST, PSQ, SGF }))('%s, as people save it', (_, clean) => {
  it.each(
    Object.entries({
      clean,
      CRLF: clean.replaceAll('\n', '\r\n'),
      CR: clean.replaceAll('\n', '\r'),
      'with a byte-order mark': Buffer.from(`\uFEFF${clean}`),
      'in UTF-16': Buffer.from(`\uFEFF${clean}`, 'utf16le'),
      'in big-endian UTF-16': Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16(),
      'in upper case': clean.toUpperCase(),
      'in lower case': clean.toLowerCase(),
      'in full width': clean.replace(/[!-~]/g, (each) =>
        String.fromCharCode(each.charCodeAt(0) + 0xfee0),
      ),
      'with full-width commas and semicolons': clean.replaceAll(',', '，').replaceAll(';W', '；W'),
      'with blank lines': `\n \n${clean.replaceAll('\n', '  \n\n')}`,
      'under a title': `Club final (table B2), 2024-04-25\n${clean}`,
      'under a title in GBK': bytes(`\xce\xe5\xd7\xd3\xc6\xe5\n${clean}`),
    }),
  )('%s', (_, source) => expectGame(source));
});

describe('move lists', () => {
  it.each([
    'h8i9j10a1',
    'h8,i9,j10,a1',
    '1. h8 i9 2. j10 a1',
    '1.h8 2.i9 3.j10 4.a1',
    '1) H8\n2) I9\n3) J10\n4) A1',
    '1、h8，2、i9，3、j10，4、a1。',
    '8,8 9,7 10,6 1,15',
    'h8-i9-j10-a1 1-0',
    'Black: h8\nWhite: i9\nBlack: j10\nWhite: a1',
    '黑h8 白i9 黑j10 白a1 黑胜',
    'Black: Al\nWhite: Bo\nh8 i9 j10 a1',
    'Ada against Bo: h8 i9 j10 a1',
    'A1 league final\nh8 i9 {a weak move} j10 a1\nAda wins on time',
    'Game 3, 15x15\n# from memory\nh8 i9 j10 a1',
    'From https://example.com/games/b2\nh8 i9 j10 a1',
    'https://example.com/v2/#/h8i9j10a1',
    'See https://example.com/solver?id=a2&moves=H8%2CI9%2CJ10%2CA1',
    '8,8,0\n9,7,0\n10,6,0\n1,15,0',
  ])('%j', expectGame);

  it('take size, rule and names from the lines above', async () => {
    const game = await readOne('Friendly, standard rule, 19×19\nBlack: Ada\nWhite: 小明\ns19');
    expect(game).toMatchObject({
      size: 19,
      rule: 'standard',
      black: 'Ada',
      white: '小明',
      moves: ['s19'],
    });
  });

  it('can hold several games', async () => {
    const games = await readAll('Game 1\nh8 i9\n\nGame 2\nh8 oops\ni9\nGame 3\na1');
    expect(games.map(({ moves }) => moves)).toEqual([['h8', 'i9'], ['h8'], ['a1']]);
  });
});

it.each([
  '',
  '0',
  '-1',
  'Ada\nBo\n2',
  'Ada\nBo\n-1\n1,2019',
  'a.exe\nb.exe\n17\nFreestyle',
  '\n\n1,Fastgame',
])('PSQ may end in %j', (trailer) => expectGame(PSQ.slice(0, PSQ.indexOf('Ada')) + trailer));

describe('assumptions', () => {
  it('override the rule, but not a size that the record states', async () => {
    expect(await readOne(`${PSQ}1,Renju`)).toMatchObject({
      rule: 'renju',
      black: 'Ada',
      white: 'Bo',
    });
    expect(await readOne(`${PSQ}1,Renju`, { rule: 'standard', size: 19 })).toMatchObject({
      rule: 'standard',
      size: 15,
    });
    expect((await readOne('(;B[aa])', { size: 19 })).moves).toEqual(['a19']);
  });

  it('take a game with passes for renju', async () => {
    expect(await readOne('h8 pass pass')).toMatchObject({ rule: 'renju', winner: 'draw' });
    expect((await readOne('h8 pass', { rule: 'standard' })).problem.code).toBe('no-pass');
  });
});

describe('SGF', () => {
  it.each([
    '(;GM[1];B[hh](;W[ig](;B[jf];W[ao])(;B[aa]))(;W[bb];B[cc]))',
    '(;GaMe[4]Comment[a \\] and (;B[aa\\])];Black[hh];White[ig];;B[jf];W[ao];)',
    '(;SZ[15:15]C[Piskvorky 20x20\n];B [hh] ;W[ig];B[jf];W[ao]) saved by a program',
  ])('reads the main line of %s', expectGame);

  it.each([
    ['a backslash', '\x95\x5c'],
    ['a bracket', '\x83\x5d\x83\x5d'],
    ['an accent', 'Zo\xeb'],
  ])('is not misled by a name in another encoding that ends in %s', (_, name) =>
    expectGame(bytes(`(;PB[${name}];B[hh];W[ig];B[jf];W[ao])`)),
  );

  it.each([
    ['(;AB[aa][ba]AW[ca])', 'a15 c15 b15', 3],
    ['(;AB[aa][ba]AW[ca]PL[B])', 'a15 c15 b15 pass', 4],
    ['(;AW[aa:ca];AE[ba];W[hh])', 'pass a15 pass c15 pass h8', 5],
    ['(;AB[bb:aa]AW[ab:bb])', 'a15 a14 b15 b14', 4],
    ['(;AB[aa:zz];AE[aa:zz];AW[aa:ba];AB[aa])', 'a15 b15', 2],
    ['(;AB[aa:zz];AE[ab:zz][ba:za])', 'a15', 1],
    ['(;W[hh];B[aa])', 'pass h8 a15', 1],
    ['(;B[hh];W[];B[aa];W[tt])', 'h8 pass a15 pass', 0],
    ['(;SZ[20];B[tt])', 't1', 0],
  ])('reads %s', async (source, moves, given) => {
    const game = await readOne(source);
    expect([game.problem, game.moves.join(' '), game.given]).toEqual([undefined, moves, given]);
  });

  it('reads every game, also after a broken one', async () => {
    const games = await readAll(`${SGF}\nnext:\n(;SZ[9];B[aa]?(;W[bb]))${SGF}`);
    expect(games.map(({ moves }) => moves)).toEqual([MOVES, ['a9'], MOVES]);
  });

  it('survives deep nesting and a comment of megabytes', async () => {
    await expectGame(SGF.replace(')', `${'(;'.repeat(50_000)}${')'.repeat(50_001)}`));
    await expectGame(SGF.replace(';W[ig]', `C[${'x'.repeat(5_000_000)}\\]\\\\];W[ig]`));
  });

  it('keeps control characters out of names', async () => {
    expect((await readOne('(;PB[\x1b[2JAda\u202e\n];B[aa])')).black).toBe('[2JAda');
  });
});

describe('a broken record', () => {
  it.each([
    ['h8 i9\nzz j10', 2, 'Line 2, move 3 (zz): That is not a move.'],
    ['hh i9 j10', 0, 'Line 1, move 1 (hh): That is not a move.'],
    ['h8 i9 10 a1', 2, 'Line 1, move 3 (10): That number does not match'],
    ['h8 i9 h8', 2, 'Line 1, move 3 (h8): There is already a stone'],
    ['h8 t20', 1, 'Line 1, move 2 (t20): That point is off the board.'],
    ['a1 h8 a2 h9 a3 h10 a4 h11 a5 h12', 9, 'Line 1, move 10 (h12): The game was already over.'],
    ['renju\nf8 a1 g8 a3 h9 a5 h10 a7 h8', 8, 'Line 2, move 9 (h8): Double three'],
    [PSQ.replace('10,6,5', '10,x,5'), 2, 'Line 4, move 3 (10,x,5): That is not a move.'],
    [PSQ.replace('10,6,5', 'lost'), 2, 'Line 4, move 3 (lost): That is not a move.'],
    [PSQ.slice(0, PSQ.indexOf('5,9')), 3, 'Line 5, move 4 (1,1): That is not a move.'],
    [PSQ.replace('15x15', '15x20'), 0, 'The board must be square'],
    [SGF.replace('15', '25'), 0, 'The board must be square'],
    [SGF.replace('jf', 'j'), 2, 'Line 3, move 3 (B[j]): That is not a move.'],
    [SGF.replace('B[jf]', 'W[jf]'), 2, 'Line 3, move 3 (W[jf]): The same colour'],
    [SGF.replace('B[jf]', 'AB[jf]'), 2, 'Line 3, move 3 (AB[jf]): Stones are added'],
    [SGF.replace('B[jf]', 'Bjf'), 2, 'Line 3 (Bjf;W[ao])): That does not belong'],
    [SGF.slice(0, -4), 3, 'Line 3: The file ends'],
    ['', 0, 'There is no game here.'],
    ['Dear diary', 0, 'There is no game here.'],
  ])('%j keeps %i moves', async (source, kept, message) => {
    const { moves, problem } = await readOne(source);
    expect(describeProblem(problem)).toContain(message);
    expect(moves).toHaveLength(kept);
  });

  it('is refused unread past the size limit', async () => {
    expect((await readOne(new Uint8Array(MAX_RECORD_BYTES + 1))).problem.code).toBe('too-large');
  });
});
