import { verdictOf } from '../../core/results.ts';
import { expect } from './harness.ts';

export const boardOf = (page) => page.getByRole('region', { name: 'Board' });
export const rollButton = (page) => boardOf(page).getByRole('button', { name: /^Roll/ });

/** Rolls by touch, and returns the view once the server has the throw. */
export async function roll(page, table) {
  const { dice } = await table.view();
  await expect(rollButton(page)).toBeEnabled();
  await rollButton(page).tap();
  await expect.poll(async () => (await table.view()).dice.thrown).toBeGreaterThan(dice.thrown);
  return table.view();
}

/** The big dice show the last throw, and nothing needs scrolling. */
export async function expectThrowShown(page, view) {
  const shown = () =>
    boardOf(page)
      .locator('.cube > .die')
      .evaluateAll((dice) => dice.map((die) => Number(die.dataset.face)));
  await expect.poll(shown).toEqual(view.match.recent.findLast(({ dice }) => dice).dice);
  // At rest there is no other face, which a browser without 3D layers could paint on top.
  await expect(boardOf(page).locator('.cube .die:visible')).toHaveCount((await shown()).length);
  await expect(page.locator('.felt')).toBeInViewport({ ratio: 1 });
}

export function outcomeFor(seat, { result }) {
  if (verdictOf(result) === 'tie') return 'A tie';
  return result.winners.includes(seat) ? 'You won!' : 'You lost';
}
