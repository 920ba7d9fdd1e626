import { expect, test } from 'vitest';
import { games } from '../../../../core/games/catalog.ts';
import { choicesFor, playersOf } from '../../../../web/pages/new-table/plan.ts';

test('only the ways in which a game can be played are offered', () => {
  expect(choicesFor(games.gomoku.rules, {}, {})).toMatchObject({
    modes: ['friend', 'computer', 'local'],
    seatCounts: [2],
  });
  expect(choicesFor(games.frogs.rules, { level: 'classic' }, {}).modes).toEqual([
    'friend',
    'local',
    'alone',
  ]);
});

test('a bot that the table no longer offers is replaced by one that it does', () => {
  const selection = { mode: 'computer', bot: 'optimal' };
  expect(choicesFor(games.pig.rules, { target: 100 }, selection).plan.bot).toBe('optimal');
  const { plan, bots } = choicesFor(games.pig.rules, { target: 100 }, { ...selection, seats: 3 });
  expect(plan.bot).not.toBe('optimal');
  expect(bots).toContain(plan.bot);
});

test('computers fill the other seats, before or after the player', () => {
  const plan = { mode: 'computer', seats: 3, bot: 'hold-at-20' };
  const [ann, bot] = [{ name: 'Ann' }, { bot: 'hold-at-20' }];
  expect(playersOf(plan, ['Ann'])).toEqual([ann, bot, bot]);
  expect(playersOf({ ...plan, botStarts: true }, ['Ann'])).toEqual([bot, bot, ann]);
});
