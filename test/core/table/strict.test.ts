import { expect, test } from 'vitest';
import { games } from '../../../core/games/catalog.ts';
import { readSettings } from '../../../core/table/create.ts';
import { sitting } from './sitting.ts';

const TAKEBACK = { type: 'offer', kind: 'takeback' };

test('a strict table refuses takebacks, also in a rematch, and still allows a draw', () => {
  const table = sitting({ game: 'gomoku', strict: true });
  table.play('h8');
  expect(table.send(0, TAKEBACK)).toBe('strict-table');
  for (const kind of ['draw', 'rematch']) {
    for (const seat of [0, 1]) table.send(seat, { type: 'offer', kind });
  }
  table.play('h8');
  expect(table.view).toMatchObject({ strict: true, match: { number: 2 } });
  expect(table.send(1, TAKEBACK)).toBe('strict-table');
});

test('a frog cannot be taken back at a strict table, but the puzzle can be restarted', () => {
  const table = sitting({ game: 'frogs', strict: true }, 1);
  table.play('3');
  expect(table.move(0, ' UNDO ')).toBe('strict-table');
  table.play('restart');
});

test('live analysis is off at a strict table, and stays off', () => {
  const table = sitting({ game: 'pig', strict: true });
  expect(table.send('host', { type: 'configure', analysis: true })).toBe('strict-table');
  table.send('host', { type: 'configure', listed: true });
  expect(table.view).toMatchObject({ strict: true, listed: true, analysis: false });
  const both = readSettings(games.pig, { game: 'pig', strict: true, analysis: true });
  expect(both.error.code).toBe('strict-table');
});
