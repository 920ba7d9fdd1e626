import { handOf } from '../../core/games/three-dice/hand.ts';
import { headline, open } from './at-table.ts';
import { boardOf, expectThrowShown, outcomeFor, roll, rollButton } from './dice-table.ts';
import { expect, PHONE, test } from './harness.ts';

const HAND_NAMES = { alike: 'Three of a kind', straight: 'Straight', group: 'Pair', sum: 'Sum' };

test('a match of three dice is played by touch', async ({ api, person }) => {
  const table = await api.table({ game: 'three-dice', options: { rounds: 2 } }, ['Ann', 'Bo']);
  const ann = await open(await person(PHONE), table, 0);

  for (const round of [1, 2]) {
    const view = await roll(ann, table);
    await expectThrowShown(ann, view);
    const hand = HAND_NAMES[handOf(view.match.recent.at(-1).dice).kind];
    const standings = ann.getByRole('table', { name: `Round ${round} of 2` });
    await expect(standings.getByRole('row')).toHaveText([new RegExp(`Ann${hand}.*Best`), /Bo/]);
    await expect(ann.getByRole('log')).toContainText(hand);
    await expect(rollButton(ann)).toBeDisabled();

    await expectThrowShown(ann, await table.move(1, 'roll'));
    await expect(standings.getByRole('row').first()).toContainText('+1');
  }
  await expect(headline(ann)).toContainText(outcomeFor(0, await table.view()));
});

test('alone, one stops at will, and Enter held on Roll throws once', async ({ api, person }) => {
  const table = await api.table({ game: 'three-dice', seats: 1 }, ['Ann']);
  const ann = await open(await person(PHONE), table, 0);

  await roll(ann, table);
  await expect(rollButton(ann)).toBeEnabled();
  await rollButton(ann).focus();
  await ann.keyboard.down('Enter');
  await expect(ann.getByRole('table', { name: 'Plays: 2' })).toBeVisible();
  await expect(rollButton(ann)).toBeEnabled();
  await ann.keyboard.down('Enter');
  await ann.keyboard.up('Enter');

  await boardOf(ann).getByRole('button', { name: 'Stop' }).tap();
  await expect(headline(ann)).toContainText('there is no winner');
  await expect(ann.getByRole('heading', { level: 1 })).not.toContainText('rounds');
  const { moves } = await table.record();
  expect(moves.map(({ move }) => move)).toEqual(['roll', 'roll', 'stop']);
});
