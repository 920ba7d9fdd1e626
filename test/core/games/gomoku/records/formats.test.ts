import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { Catalogue } from '../../../../../core/games/gomoku/records/files/catalogue.ts';
import { openRecords } from '../../../../../core/games/gomoku/records/files/open.ts';
import { judge } from '../../../../../core/games/gomoku/records/judge.ts';
import { describeProblem } from '../../../../../core/games/gomoku/records/problems.ts';
import { readAll, readOne } from './read.ts';

const sample = (name) =>
  readFileSync(new URL(`../../../../fixtures/records/${name}`, import.meta.url), 'utf8');
const game = (moves, rest) => ({
  size: 15,
  rule: 'freestyle',
  moves: moves.match(/\S+/g) ?? [],
  given: 0,
  winner: null,
  ...rest,
});

const CUP = { event: 'Black & White Cup', date: '2024-03-09' };
const SAMPLES = {
  'club.rif': [
    game('h8 h9 j10 g9 i9', {
      rule: 'renju',
      black: 'Åsa Öberg',
      white: "Bo O'Neil",
      result: 'W+',
      ...CUP,
      offers: ['g7', 'j8'],
      openingStones: 5,
      comments: { 0: 'Lost on time.' },
    }),
    game('c3 o1 d4 o3 e5 o5 f6 o7 g7', {
      rule: 'standard',
      black: 'Cy Wu',
      white: 'Åsa Öberg',
      result: 'B+',
      ...CUP,
      winner: 'black',
      openingStones: 3,
    }),
    game('', {
      rule: 'renju',
      black: "Bo O'Neil",
      white: 'Cy Wu',
      result: 'Draw',
      openingStones: 5,
    }),
  ],
  'playok.txt': [
    game('c3 l7 f8 g9 g8 h8 e7', {
      rule: 'standard',
      black: 'bo',
      white: 'ada',
      result: 'B+',
      date: '2024.03.09',
      openingStones: 3,
    }),
    game('s19 l7 f8 g9 g8', {
      size: 19,
      rule: 'standard',
      black: 'bo',
      white: 'ada',
      result: 'B+',
      date: '2024.03.09',
      openingStones: 3,
    }),
  ],
  'contest.txt': [
    game('h8 h9 j10 a15', {
      rule: 'renju',
      black: '甲队',
      white: '乙队',
      result: 'W+',
      date: '2024.03.09 14:00 某地',
      event: '友谊赛',
      comments: { 1: 'MARK[1]' },
    }),
    game('h8 o1', { rule: 'renju', black: '乙队', white: '甲队', result: 'Draw' }),
  ],
  'base.bdt': [
    game('h8 h9 a15 o1', { rule: 'renju', black: 'Ada', white: 'Bo', result: 'W+', date: '2024' }),
    game('h8', { rule: 'renju' }),
  ],
  'game-per-line.txt': [game('h8 h9 j10 a15', { result: 'W+' }), game('h8 i9 g7')],
  'offsets.txt': [game('h8 a15 o1'), game('i6 h5')],
};

describe.each(Object.entries(SAMPLES))('%s', (name, games) => {
  const clean = sample(name);
  it.each(
    Object.entries({
      clean,
      CRLF: clean.replaceAll('\n', '\r\n'),
      CR: clean.replaceAll('\n', '\r'),
      'with a byte-order mark': `\uFEFF${clean}`,
      'in UTF-16': Buffer.from(`\uFEFF${clean}`, 'utf16le'),
      'with blank lines': `\n \n${clean.replaceAll('\n', '  \n\n')}`,
      'under a title': `Games of the club, spring 2024\n${clean}`,
    }),
  )('%s', async (_, source) => expect(await readAll(Buffer.from(source))).toEqual(games));
});

it('PlayOK: the first seat may choose a colour after five stones', async () => {
  const text =
    '[Black "a"] [White "b"] [GameType "61,15"]\n1. h8 i9 2. j8 k9 3. a1 -- 4. white -- 5. b2';
  expect(await readOne(text)).toMatchObject({ black: 'b', white: 'a' });
  expect((await readOne('1. h8 i9 2. j8 white 3. -- k9')).moves).toHaveLength(4);
});

it('renju.net: the players may come after the games', async () => {
  const [players] = /<players>.*<\/players>/s.exec(sample('club.rif'));
  const moved = sample('club.rif').replace(players, '').replace('</games>', `</games>${players}`);
  expect(await readAll(moved)).toEqual(SAMPLES['club.rif']);
});

it('RenjuBase: an unknown result is left out, even one named like a member of Object', async () => {
  const [, second] = await readAll('2024,7=[a,b,+,88,,,]\n2024,8=[a,b,constructor,88,,,]');
  expect(second).toEqual(game('h8', { rule: 'renju', black: 'a', white: 'b', date: '2024' }));
});

it('offsets count from the centre of the board that is assumed', async () => {
  expect((await readOne('0,0, −10,9', { size: 20 })).moves).toEqual(['k10', 'a1']);
});

it.each([
  ['h8i9j10\nh8a1b2', 2],
  ['a1b2c3d4\nd4c3b2e5', 2],
  ['a1h8a2h9a3h10a4h11a5\nb7c8d9', 2],
  ['h8 i9 j10\na1 b2 c3', 1],
  ['h8 i9 j10\na1 i9 c3', 1],
  ['8,8-9,7-10,6', 1],
])('%j holds %i games', async (source, count) => expect(await readAll(source)).toHaveLength(count));

it.each([
  ['https://www.playok.com/p/?g=gm+c3l7f8#2', game('c3 l7 f8', { rule: 'standard' })],
  ['https://www.playok.com/p/?g=gm%2Bc3l7f8', game('c3 l7 f8', { rule: 'standard' })],
  ['https://renjuportal.com/board?mvs=77a1e0', game('h8 k14 o15', { rule: 'renju' })],
  ['https://v1.renjuportal.com/board/?mv=7700', game('h8 a15', { rule: 'renju' })],
  ['https://example.com/#h8', game('h8')],
  ['https://example.com/board/h8i9', game('h8 i9')],
  [
    'http://a/study#moves=h8&black=Ada+%26+Bo&result=B%2BR',
    game('h8', { black: 'Ada & Bo', result: 'B+R' }),
  ],
])('reads the link %s', async (link, expected) => expect(await readOne(link)).toEqual(expected));

it.each([
  ['https://www.playok.com/p/?g=gm123456', 'This link holds no moves.'],
  ['https://example.com/v2/games/b2', 'This link holds no moves.'],
  ['https://example.com/game?id=a1b2c3', 'This link holds no moves.'],
  ['https://renjuportal.com/board?mvs=77f', 'move 2 (f): That is not a move.'],
  ['{[C6][a][b][先手胜][][];B(J,10)}', 'Connect6'],
  ['{[C5][a][b][][][];B(H,8);B(H,9)}', 'move 2 (B(H,9)): The same colour'],
  ['{[C5][a][b][][][];B(H,8);\nW(H,1', 'Line 2: The file ends'],
  ['[GameType "61,15"]\n1. h8 i9 3. j8', 'Line 2, move 3 (3): That number'],
  [',=[,,,88,,,]\n,=[,,,88G1,,,]', 'Line 2, move 2 (G1): That is not a move.'],
  [',=[,,,88,,,]\n2024,2=[Ada', 'Line 2 (2024,2=[Ada): That line is not a game'],
  ['0,0, -8,0', 'move 2 (-8,0): That point is off the board.'],
  ['0,0, -1', 'move 2 (-1): That is not a move.'],
  ['h8 -2,1', 'move 2 (-2,1): That is not a move.'],
  [sample('club.rif').replace('g9', 'z9'), 'Line 17, move 4 (z9): That point is off'],
  [sample('club.rif').replace(/0 g9.*/s, ''), 'Line 18: The file ends'],
  [sample('club.rif').replace(/<game id="2".*/s, ''), 'Line 20: The file ends'],
  ['<?xml version="1.0"?><svg><path d="M1 h8 v9"/></svg>', 'not a renju.net database'],
  ['{\n "game": "gomoku", "moves": [{"move": "h8"}]}', 'JSON record of a table'],
  [gzipSync(sample('club.rif')), 'compressed'],
  [Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'binary file'],
  [`h8\n${'x'.repeat(6 * 2 ** 20)}`, 'A line of the file is longer'],
])('names what is wrong with record %#', async (source, message) => {
  const { problem } = (await readAll(source)).find((each) => each.problem);
  expect(describeProblem(problem)).toContain(message);
});

it("a table's record is refused if no table could have been seated that way", async () => {
  const players = [0, 1].map((seat) => ({ seat, name: `Seat ${seat}` }));
  const start = { game: 'gomoku', id: 'a', options: {}, match: 1, startedAt: 0, dice: null };
  const moves = [{ seat: 0, move: 'h8', at: 0, elapsedMs: 0 }];
  const record = (changes) => JSON.stringify({ ...start, players, moves, changes, result: null });
  expect((await readOne(record([]))).moves).toEqual(['h8']);
  const third = { type: 'join', ply: 1, seat: 2, name: 'Cy' };
  expect((await readOne(record([third]))).problem.code).toBe('match-record');
});

it('a database that is cut short keeps no half of a move', async () => {
  expect((await readOne(sample('club.rif').replace(/0 g9.*/s, ''))).moves).toEqual(['h8', 'h9']);
});

describe('a catalogue', () => {
  async function catalogueOf(...sources) {
    const catalogue = new Catalogue();
    for (const source of sources) Array.from(catalogue.add(await openRecords(source)));
    return catalogue;
  }

  it('finds each game of each file again, with the lines of its faults', async () => {
    const sources = [
      ...Object.keys(SAMPLES).map(sample),
      sample('club.rif').replace(/ o3.*/s, ''),
      'Dear diary',
      '(;PB[a];B[aa])\n\n(;SZ[9];B[aa]\n?)\n(;GM[4];B[bb]\n;W[bb])',
      'Game 1\nh8\nGame 2\nrenju\ni9 i9\n[Black "c"]\nj10',
      'https://a.example/#h8i9\nnothing\nhttps://a.example/#a1',
      'Piskvorky 15x15\n8,8,0\nPiskvorky 9x9\n1,1,0\n1,1,0',
    ];
    const catalogue = await catalogueOf(...sources);
    const games = catalogue.find('').map((index) => judge(catalogue.game(index).read({}), {}));
    expect(games).toEqual((await Promise.all(sources.map((source) => readAll(source)))).flat());
  });

  it.each([
    ['oberg', [0, 1]],
    ['ÖBERG, åsa', [0, 1]],
    ['wu  neil', [2]],
    ['甲', [3, 4]],
    ['nobody', []],
  ])('finds the games of %j', async (search, games) => {
    expect((await catalogueOf(sample('club.rif'), sample('contest.txt'))).find(search)).toEqual(
      games,
    );
  });
});
