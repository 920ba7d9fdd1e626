import { expect, it } from 'vitest';
import { applyEdit } from '../../../../../../core/games/gomoku/records/tree/edit.ts';
import { chain, mainLine } from '../../../../../../core/games/gomoku/records/tree/node.ts';

const node = (name, ...children) => ({ properties: { N: [name] }, children });
const outline = ({ properties, children }) =>
  properties.N + (children.length > 0 ? `(${children.map(outline).join(' ')})` : '');

const TREE = node('r', node('a', node('b')), node('c'), node('d', node('e'), node('f', node('g'))));

it.each([
  [
    { type: 'add', path: [0], line: [{ N: ['x'] }, { N: ['y'] }] },
    'r(a(b x(y)) c d(e f(g)))',
    [0, 1, 0],
  ],
  [{ type: 'set', path: [2, 1], properties: { N: ['x'] } }, 'r(a(b) c d(e x(g)))', [2, 1]],
  [{ type: 'remove', path: [2, 1] }, 'r(a(b) c d(e))', [2]],
  [{ type: 'remove', path: [0] }, 'r(c d(e f(g)))', []],
  [{ type: 'remove', path: [] }, 'r(a(b) c d(e f(g)))', []],
  [{ type: 'promote', path: [2, 1, 0], toMain: false }, 'r(a(b) c d(f(g) e))', [2, 0, 0]],
  [{ type: 'promote', path: [2, 1, 0], toMain: true }, 'r(d(f(g) e) a(b) c)', [0, 0, 0]],
  [{ type: 'promote', path: [0, 0], toMain: true }, 'r(a(b) c d(e f(g)))', [0, 0]],
  [{ type: 'set', path: [1, 0], properties: { N: ['x'] } }, 'r(a(b) c d(e f(g)))', [1, 0]],
])('%j', (edit, after, path) => {
  const edited = applyEdit(TREE, edit);
  expect([outline(edited.root), edited.path]).toEqual([after, path]);
  expect(outline(TREE)).toBe('r(a(b) c d(e f(g)))');
});

it('removes a property that is set to nothing, and keeps the others', () => {
  const root = chain([{ C: ['old'], XY: ['1', '2'] }]);
  const edit = { type: 'set', path: [], properties: { C: [] } };
  expect(applyEdit(root, edit).root.properties).toEqual({ XY: ['1', '2'] });
});

it('edits a tree that is too deep for recursion', () => {
  const depth = 100_000;
  const root = chain(Array(depth + 1).fill({}));
  const edit = { type: 'set', path: Array(depth).fill(0), properties: { C: ['end'] } };
  expect([...mainLine(applyEdit(root, edit).root)].at(-1).properties).toEqual({ C: ['end'] });
});
