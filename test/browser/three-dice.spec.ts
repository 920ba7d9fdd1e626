import { handOf } from '../../core/games/three-dice/hand.ts';
import { boardOf, expectThrowShown, outcomeFor, phoneAt, roll, rollButton } from './dice-table.ts';
import { expect, test } from './harness.ts';

const HAND_NAMES = { alike: 'Three of a kind', straight: 'Straight', group: 'Pair', sum: 'Sum' };

test('a match of three dice is played by touch', async ({ api, person }) => {
  const table = await api.table({ game: 'three-dice', options: { rounds: 2 } }, ['Ann', 'Bo']);
  const ann = await phoneAt(person, table, [table.tokens[0]]);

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
  await expect(ann.getByRole('status')).toContainText(outcomeFor(0, await table.view()));
});

test('alone, a double click or a held key throws once', async ({ api, person }) => {
  const table = await api.table({ game: 'three-dice', seats: 1 }, ['Ann']);
  const ann = await phoneAt(person, table, table.tokens);

  /** The second half comes after the answer, when a new ticket would let it through. */
  const twice = async (act, plays) => {
    await act();
    await expect(ann.getByRole('table', { name: `Plays: ${plays}` })).toBeVisible();
    await act();
  };
  // The page's timers stand still, so the double click is quick however slow the machine is.
  await ann.clock.install();
  await ann.clock.pauseAt(Date.now() + 60_000);
  await twice(() => rollButton(ann).dispatchEvent('click'), 1);
  await ann.clock.resume();

  for (const [key, plays] of [
    ['r', 2],
    ['Enter', 3],
  ]) {
    await expect(rollButton(ann)).toBeEnabled();
    await rollButton(ann).focus();
    await twice(() => ann.keyboard.down(key), plays);
    await expect(rollButton(ann)).toBeEnabled();
    await ann.keyboard.down(key);
    await ann.keyboard.up(key);
  }

  await boardOf(ann).getByRole('button', { name: 'Stop' }).tap();
  await expect(ann.getByRole('status')).toContainText('Stopped');
  const { moves } = await table.record();
  expect(moves.map(({ move }) => move)).toEqual(['roll', 'roll', 'roll', 'stop']);
});
