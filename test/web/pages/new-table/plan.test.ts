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

test('the strongest computer player stays the strongest when the options change its name', () => {
  const botAt = (target, seats) =>
    choicesFor(games.pig.rules, { target }, { mode: 'computer', level: 1, seats }).plan.bot;
  expect([botAt(100, 2), botAt(50, 2), botAt(100, 3)]).toEqual([
    'optimal',
    'keep-pace',
    'keep-pace',
  ]);
  expect(choicesFor(games.craps.rules, { mode: 'classic' }, { level: 1 }).plan.bot).toBe('thrower');
});

test('computers fill the other seats, before or after the player', () => {
  const plan = { mode: 'computer', seats: 3, bot: 'hold-at-20' };
  const [ann, bot] = [{ name: 'Ann' }, { bot: 'hold-at-20' }];
  expect(playersOf(plan, ['Ann'])).toEqual([ann, bot, bot]);
  expect(playersOf({ ...plan, botStarts: true }, ['Ann'])).toEqual([bot, bot, ann]);
});
