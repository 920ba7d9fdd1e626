import { expectAccessible } from '../accessibility.ts';
import { button, expectStone, headline, point, seatCards, untilLive } from '../at-table.ts';
import { expect, PHONE, test } from '../harness.ts';

const choice = (page, name) =>
  page.getByRole('region', { name: 'An opponent now' }).getByRole('button', { name });
const BLITZ = /Gomoku 3/;
const PIG = /Pig/;

/** Taps a choice, and resolves to the table that the first request was answered with. */
async function look(page, name) {
  await page.goto('/');
  const answer = page.waitForResponse('/api/pairing');
  await choice(page, name).click();
  return answer;
}

async function waitInVain(page, name) {
  expect(await (await look(page, name)).json()).toEqual({ table: null });
}

async function expectTogether(one, other) {
  for (const page of [one, other])
    await expect(seatCards(page).filter({ hasText: 'you' })).toHaveCount(1);
  await expect.poll(() => one.url() === other.url()).toBe(true);
  for (const page of [one, other]) await untilLive(page);
}

test('one tap each brings two visitors to one board', async ({ person }) => {
  const [ann, bob] = [await person(PHONE), await person()];
  await waitInVain(ann, BLITZ);
  await expect(ann.getByText('Looking for an opponent')).toBeVisible();
  await expectAccessible(ann);
  await look(bob, BLITZ);
  await expectTogether(ann, bob);

  const isAnnsTurn = (await headline(ann).innerText()).includes('Your turn');
  const [first, second] = isAnnsTurn ? [ann, bob] : [bob, ann];
  await point(first, 'h8').press('Enter');
  await expectStone(second, 'h8', 'black');
});

test('nobody is paired with their own tab, or with someone who has gone', async ({ person }) => {
  const [ann, gone, bob] = [await person(), await person(), await person()];
  await waitInVain(gone, PIG);
  // The socket stays open, as a phone's does when it leaves the network.
  await gone.route('/api/pairing', () => {});
  await waitInVain(ann, PIG);

  const secondTab = await ann.context().newPage();
  await waitInVain(secondTab, PIG);
  await expect(choice(ann, PIG)).toHaveAttribute('aria-pressed', 'false');
  await button(secondTab, 'Stop looking').click();
  await waitInVain(bob, PIG);
});

test('the search goes on during a game against the computer', async ({ person }) => {
  const [ann, bob] = [await person(PHONE), await person()];
  await waitInVain(ann, BLITZ);
  await button(ann, 'Play the computer').click();
  await untilLive(ann);
  await point(ann, 'h8').press('Enter');
  await expect(ann.getByRole('gridcell', { name: /white/i })).toHaveCount(1);
  await ann.reload();
  await expect(headline(ann)).toContainText('Looking for an opponent');
  await expectAccessible(ann);

  await look(bob, BLITZ);
  await expectTogether(ann, bob);
  await expect(button(ann, 'Stop looking')).toHaveCount(0);
});
