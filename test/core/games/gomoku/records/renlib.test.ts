import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { cellsOf } from '../../../../../core/games/gomoku/grid.ts';
import { pointName } from '../../../../../core/games/gomoku/points.ts';
import { describeProblem } from '../../../../../core/games/gomoku/records/problems.ts';
import { movesIn } from '../../../../../core/games/gomoku/records/tree/vertex.ts';
import { HEADER, library, line, node } from './library.ts';
import { outline, plain, readAll, readOne, readTree } from './read.ts';

const ROOT = 'SZ[15]RU[renju]';
const FORKED = line('h8 h9', line('a15 o1'), line('j10', line('g7'), line('g9')), line('i7'));

it('reads a library whose bytes are spelt out', async () => {
  const bytes = Buffer.concat([HEADER, Buffer.from('7800' + '01c0' + 'ef48' + '48690000', 'hex')]);
  expect(outline(await readTree(bytes))).toBe(`(;${ROOT};B[hh](;W[aa])(;W[oo]C[Hi]))`);
});

it('gives the first line as the game, and counts the others', async () => {
  expect(await readOne(library(FORKED))).toEqual({
    size: 15,
    rule: 'renju',
    moves: ['h8', 'h9', 'a15', 'o1'],
    given: 0,
    winner: null,
    variations: 3,
  });
});

it.each([
  ['variations', [FORKED], ';B[hh];W[hg](;B[aa];W[oo])(;B[jf](;W[gi])(;W[gg]))(;B[ii])'],
  ['several first moves', [line('h8'), line('a1 b1')], '(;B[hh])(;B[ao];W[bo])'],
  ['a node for the empty board', [node(null, { comment: 'Start' }, line('h8'))], 'C[Start];B[hh]'],
  ['a pass', [line('h8', node(null, {}, line('h9')))], ';B[hh];W[tt];B[hg]'],
  ['a titled comment', [node('h8', { comment: 'Title\bOne\r\nTwo' })], ';B[hh]C[Title\nOne\nTwo]'],
  ['an old-style comment', [node('h8', { comment: 'Old', flags: 0x20 })], ';B[hh]C[Old]'],
  ['a marked move', [node('h8', { flags: 0x14 })], ';B[hh]HO[1]'],
  [
    'labels, which go on the position before',
    [line('h8', node('h9', { label: 'A', comment: 'ab' }), node('i9', { label: 'B', flags: 2 }))],
    ';B[hh]LB[hg:A][ig:B];W[hg]C[ab]',
  ],
  ['nothing', [], ''],
])('keeps %s', async (_, nodes, sgf) => {
  expect(outline(await readTree(library(...nodes)))).toBe(`(;${ROOT}${sgf})`);
});

it('decodes texts as it is told to, since a library names no encoding', async () => {
  const bytes = library(node('h8', { comment: [0xcf, 0xee, 0xe1, 0xe5, 0xe4, 0xe0] }));
  expect((await readOne(bytes, { encoding: 'windows-1251' })).comments).toEqual({ 1: 'Победа' });
  expect((await readOne(bytes)).comments[1]).toContain('\uFFFD');
});

it.each([
  ['a single line without an end', '78006880', 2, undefined],
  ['a line break after the end', '78400a', 1, undefined],
  ['a variation that never comes', '780068c0', 2, 'Byte 24: The file ends'],
  ['half a node', '780068', 1, 'Byte 23: The file ends'],
  ['a comment without an end', '780068484142', 1, 'Byte 23: The file ends'],
  ['a point off the board', '7800f140', 1, 'Byte 23: The RenLib library is damaged'],
  ['nodes after the end', '78406840', 1, 'Byte 23: The RenLib library is damaged'],
  ['a point played twice', '78007840', 1, 'Move 2 (h8): There is already a stone'],
])('with %s', async (_, hex, kept, message) => {
  const { moves, problem } = await readOne(Buffer.concat([HEADER, Buffer.from(hex, 'hex')]));
  expect(moves).toHaveLength(kept);
  expect(problem && describeProblem(problem).slice(0, message?.length)).toBe(message);
});

const POINTS = cellsOf(15).map((cell) => pointName(cell, 15));
const { tree: trees } = fc.letrec((tie) => ({
  tree: fc.record({
    move: fc.constantFrom(...POINTS),
    // Long enough that some variations are skipped by a shortcut, and some are not.
    comment: fc.oneof(fc.constant(undefined), fc.stringMatching(/^[a-z]{1,150}$/, { size: 'max' })),
    children: fc.oneof(
      { maxDepth: 5, depthSize: 'xlarge' },
      fc.constant([]),
      fc.array(tie('tree'), { minLength: 1, maxLength: 3 }),
    ),
  }),
}));

it('any tree comes back whole', async () => {
  const simple = ({ properties, children }) => ({
    move: movesIn(properties, 15)[0].move,
    comment: properties.C?.[0],
    children: children.map(simple),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(trees, { minLength: 1, maxLength: 3 }), async (nodes) => {
      const root = await readTree(library(...nodes));
      expect(root.children.map(simple)).toEqual(nodes);
      expect(plain(await readTree(outline(root))).children).toEqual(plain(root).children);
    }),
    { seed: 6, numRuns: 200 },
  );
});

it('any damage gives a tree that can be walked, and that is no larger than the file', async () => {
  const count = ({ children }) => children.reduce((sum, child) => sum + count(child), 1);
  const damaged = fc
    .tuple(trees, fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 6 }), fc.nat(30))
    .map(([tree, flips, cut]) => {
      const body = library(tree).subarray(HEADER.length);
      for (const [place, byte] of flips) body[place % body.length] = byte;
      return body.subarray(0, body.length - (cut > 20 ? cut - 20 : 0));
    });
  await fc.assert(
    fc.asyncProperty(fc.oneof(damaged, fc.uint8Array({ size: 'medium' })), async (body) => {
      const bytes = Buffer.concat([HEADER, body]);
      const { moves } = await readOne(bytes);
      const stones = moves.filter((move) => move !== 'pass');
      expect(POINTS).toEqual(expect.arrayContaining(stones));
      expect(new Set(stones).size).toBe(stones.length);
      const root = await readTree(bytes);
      expect(count(root)).toBeLessThanOrEqual(1 + body.length / 2);
      expect(count(await readTree(outline(root)))).toBe(count(root));
    }),
    { seed: 7, numRuns: 1500 },
  );
});

it('reads a .pos file, with a pass', async () => {
  expect(await readOne(Uint8Array.of(4, 112, 0, 0xf0, 224))).toMatchObject({
    rule: 'renju',
    moves: ['h8', 'a15', 'pass', 'o1'],
  });
  expect((await readOne(Buffer.from('\th8i9j10a2'))).moves).toEqual(['h8', 'i9', 'j10', 'a2']);
});

it('any bytes after a count give a problem or the points that they name', async () => {
  await fc.assert(
    fc.asyncProperty(fc.uint8Array({ minLength: 1, maxLength: 20 }), async (body) => {
      const [{ moves, problem }] = await readAll(Uint8Array.of(body.length, ...body));
      if (!problem) expect(moves).toEqual([...body].map((byte) => POINTS[byte] ?? 'pass'));
    }),
    { seed: 8, numRuns: 1000 },
  );
});
