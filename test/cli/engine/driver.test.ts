import { expect, onTestFinished, test } from 'vitest';
import { GomocupEngine } from '../../../cli/engine/driver.ts';
import { cellsOf } from '../../../core/games/gomoku/grid.ts';
import { pointName } from '../../../core/games/gomoku/points.ts';

const limits = { turnMs: 1000, nodes: 200 };
const position = (moves: string) =>
  ({ size: 15, rule: 'freestyle', moves: moves.split(' ') }) as const;

function launch(command: string[]) {
  const engine = new GomocupEngine(command);
  onTestFinished(() => engine.close());
  return engine;
}

/** A program that starts well, and runs `onTurn` when it is asked for a move. */
function mock(onTurn: string) {
  const source = `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    if (line.startsWith('START')) console.log('OK');
    if (line.startsWith('PLAY ')) console.log(line.slice(5));
    if (line === 'DONE') { ${onTurn} }
  })`;
  return launch([process.execPath, '-e', source]);
}

test('drives our own engine forwards, backwards and through a pass', async () => {
  const command = new URL('../../../cli/engine/command.ts', import.meta.url);
  const engine = launch([
    process.execPath,
    '-e',
    `import('${command}').then((it) => it.runEngine())`,
  ]);
  const game = 'a1 o1 a2 o2 a3 o3 a4';
  expect(await engine.move(position(game), limits)).toBe('a5');
  expect(await engine.move(position(`${game} a5 h8 o4`), limits)).toBe('o5');
  expect(await engine.move(position(`${game} pass`), limits)).toBe('a5');
});

test('passes for Black when renju forbids the last free point', async () => {
  const six = ['a1', 'b1', 'c1', 'd1', 'e1', 'f1'];
  const points = cellsOf(15).map((cell) => pointName(cell, 15));
  const moves = points.flatMap((point) =>
    point === 'c1' ? [] : six.includes(point) ? [point, 'pass'] : ['pass', point],
  );
  expect(await mock('').move({ size: 15, rule: 'renju', moves }, limits)).toBe('pass');
});

test('passes over messages', async () => {
  const engine = mock(`console.log('MESSAGE thinking\\r\\nDEBUG deep\\r\\n\\r\\n0, 14\\r')`);
  expect(await engine.move(position('h8'), limits)).toBe('a1');
});

test('tells an engine that suggests a move to play it', async () => {
  const engine = mock(`console.log('SUGGEST 0, 14')`);
  expect(await engine.move(position('h8'), limits)).toBe('a1');
});

test.each([
  ['nonsense', `console.log('SUGGEST 15,0')`, 'answered "SUGGEST 15,0" instead of a point'],
  ['crash', 'process.exit(3)', 'stopped (exit code 3)'],
  ['hang', 'for (;;);', 'gave no answer in 50 ms'],
  ['nonsense', `console.log('\\x1b[2Jhello')`, 'answered "?[2Jhello" instead of a point'],
  ['nonsense', `console.log('15,0')`, 'instead of a point on the board'],
  ['nonsense', `console.log('7,7')`, 'that point is taken'],
])('reports a %s: %s', async (fault, onTurn, cause) => {
  const patience = fault === 'hang' ? { turnMs: 50, graceMs: 0 } : limits;
  await expect(mock(onTurn).move(position('h8'), patience)).rejects.toMatchObject({
    fault,
    message: expect.stringContaining(cause),
  });
});

test('reports a program that does not exist', async () => {
  await expect(launch(['./no-such-engine']).start(position('h8'))).rejects.toThrow(
    /"\.\/no-such-engine" could not be started/,
  );
});
