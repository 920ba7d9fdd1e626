import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { GomokuOptions } from '../../../../../core/games/gomoku/options.ts';
import { writeFragment } from '../../../../../core/games/gomoku/records/formats/link.ts';
import { writeMoveList } from '../../../../../core/games/gomoku/records/formats/move-list.ts';
import { psqObstacle, writePsq } from '../../../../../core/games/gomoku/records/formats/psq.ts';
import { writeSgf } from '../../../../../core/games/gomoku/records/formats/sgf/write.ts';
import { writableOf } from '../../../../../core/games/gomoku/records/from-match.ts';
import { oneLine } from '../../../../../core/games/gomoku/records/record.ts';
import { gomokuRules, seatToMove } from '../../../../../core/games/gomoku/rules.ts';
import { play, start } from '../games.ts';
import { readAll, readOne } from './read.ts';

const SYNTAX = [
  'h8',
  '8,8,0',
  '-1',
  'homo-1',
  '1,Renju',
  ']',
  '\\',
  '"',
  '(;B[aa])',
  '[Size "9"]',
  'Piskvorky 9x9',
  'http://a/b2',
  '；',
  ',',
  ' ',
  '\n',
  '棋',
];
const syntax = fc
  .array(fc.constantFrom(...SYNTAX), { maxLength: 4 })
  .map((parts) => parts.join(''));
const names = fc
  .oneof(
    syntax,
    fc.string({ unit: 'grapheme' }).filter((text) => !text.includes('\uFFFD')),
  )
  .map((text) => oneLine(text) || 'Ada');

const games = fc
  .record({
    size: fc.integer({ min: 8, max: 20 }),
    rule: fc.constantFrom('freestyle', 'standard', 'renju'),
    position: fc.constantFrom('', '', 'pass', 'a1 pass b2', 'pass a1 pass b2 pass'),
    picks: fc.array(fc.nat(), { maxLength: 60, size: 'max' }),
    black: names,
    white: names,
  })
  .map(({ size, rule, position, picks, black, white }) => {
    let state = start({ size: rule === 'renju' ? 15 : size, rule, position, opening: 'free' });
    for (const pick of picks) {
      const legal = gomokuRules.moves(state, seatToMove(state));
      // Counted from the end and over few points, so that passes and fives come up.
      if (legal.length > 0) state = play(state, legal.at(-1 - (pick % Math.min(legal.length, 12))));
    }
    return { size: state.size, rule, moves: state.moves, given: state.given, black, white };
  });

it.each([writeMoveList, writeSgf, writePsq])('%o reads back as the same game', async (write) => {
  await fc.assert(
    fc.asyncProperty(games, async (game) => {
      fc.pre(write !== writePsq || !psqObstacle(game));
      const { winner: _, ...read } = await readOne(Buffer.from(write(game)));
      expect(read).toEqual(game);
    }),
    { seed: 2, numRuns: 150 },
  );
});

it('a link reads back as the same position', async () => {
  await fc.assert(
    fc.asyncProperty(games, async ({ black: _, white: __, ...position }) => {
      const link = `https://example.com/study#${writeFragment(position)}`;
      expect(await readOne(link)).toMatchObject(position);
    }),
    { seed: 3, numRuns: 50 },
  );
});

it('SGF keeps comments with their moves', async () => {
  const game = {
    size: 15,
    rule: 'freestyle',
    moves: ['a1', 'h8'],
    given: 1,
    comments: { 1: 'a]\nb\\', 2: '<b>' },
  };
  expect(await readOne(writeSgf(game))).toMatchObject(game);
});

it('SGF keeps a half-decoded name from turning into moves', async () => {
  const game = { size: 15, rule: 'freestyle', moves: [], given: 0, black: '\uFFFD];B[aa' };
  expect(await readOne(writeSgf(game))).toMatchObject({ moves: [], black: '?];B[aa' });
});

it('SGF spells a pass as RenLib does, except where that is a point', () => {
  const game = { rule: 'renju', moves: ['h8', 'pass'], given: 0 };
  expect(writeSgf({ ...game, size: 15 })).toContain(';B[hh];W[tt])');
  expect(writeSgf({ ...game, size: 20 })).toContain(';W[])');
});

it('SGF lists the other fifth moves on offer', () => {
  const game = { size: 15, rule: 'renju', moves: ['h8'], given: 0, offers: ['g7', 'a15'] };
  expect(writeSgf(game)).toContain('5A[gi][aa]');
});

it('PSQ tells Piskvork that both players are people, before it names them', () => {
  const game = { size: 15, rule: 'renju', moves: ['h8'], given: 0, black: 'Ada', white: 'Bo' };
  expect(writePsq(game).split('\r\n')).toEqual([
    'Piskvorky 15x15, 0:0, 0',
    '8,8,0',
    'homo-1',
    'homo-2',
    'Ada',
    'Bo',
    '-1',
    '0,renju',
    '',
  ]);
});

it('PSQ says what it cannot hold', () => {
  expect(psqObstacle({ moves: ['h8', 'pass'], given: 0 })).toBe('pass');
  expect(psqObstacle({ moves: ['h8'], given: 1 })).toBe('setup');
});

it('names the players of a Swap2 match by the colours that they ended up with', () => {
  const record = {
    options: v.parse(GomokuOptions, { opening: 'swap2' }),
    changes: [],
    players: [
      { seat: 1, name: 'Bo' },
      { seat: 0, name: 'Ada' },
    ],
    moves: ['h8', 'a1', 'i9', 'black'].map((move, ply) => ({ seat: ply < 3 ? 1 : 0, move })),
    result: { winners: [1], reason: 'resignation' },
  };
  expect(writableOf(record)).toMatchObject({
    moves: ['h8', 'a1', 'i9'],
    black: 'Ada',
    white: 'Bo',
    result: 'W+R',
  });
  const calledOff = { ...record, result: { winners: [], reason: 'called-off' } };
  expect(writableOf(calledOff)).not.toHaveProperty('result');
});

it('any damage gives legal games and no exception', async () => {
  const edits = fc.array(
    fc.tuple(fc.nat(), fc.nat(6), fc.oneof(syntax, fc.string({ maxLength: 3 }))),
    { minLength: 1, maxLength: 4 },
  );
  const writers = fc.constantFrom(writeMoveList, writeSgf, writePsq);
  await fc.assert(
    fc.asyncProperty(games, writers, edits, async (game, write, damage) => {
      fc.pre(write !== writePsq || !psqObstacle(game));
      const text = damage.reduce((before, [place, cut, insert]) => {
        const at = place % (before.length + 1);
        return before.slice(0, at) + insert + before.slice(at + cut);
      }, write(game));
      for (const { size, rule, moves, given } of await readAll(text)) {
        const options = {
          size,
          rule,
          opening: 'free',
          ...(given > 0 && { position: moves.slice(0, given).join(' ') }),
        };
        const state = moves.slice(given).reduce(play, gomokuRules.start(options, [0, 1], 0));
        expect(state.moves).toEqual(moves);
      }
    }),
    { seed: 4, numRuns: 400 },
  );
});

it('arbitrary bytes give a problem or a game', async () => {
  await fc.assert(
    fc.asyncProperty(fc.uint8Array({ maxLength: 200, size: 'max' }), async (source) => {
      const [game] = await readAll(source);
      expect(game.problem ?? game.moves[0]).toBeDefined();
    }),
    { seed: 5, numRuns: 300 },
  );
});
