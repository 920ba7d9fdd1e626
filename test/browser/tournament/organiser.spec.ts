import { tournamentAt } from '../../support/tournament.ts';
import { expectAccessible } from '../accessibility.ts';
import { button, headline, seatCard, settled } from '../at-table.ts';
import { expect, PHONE, test } from '../harness.ts';
import { progress, standingsOn, tab } from './steps.ts';

async function openAs(page, event, token) {
  await page.goto(`${event.url}#seat=${token}`);
  return page;
}

/** Names such as Swap2 stay as they are. */
const ENGLISH = /\b[a-z]{3,}/;
const dialog = (page) => page.getByRole('dialog');
const sidewaysOverflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

test('an organiser runs a knockout from a phone', async ({ api, person }) => {
  const names = ['Ann', 'Bob', 'Rude', '<b>Di</b>'];
  const event = await tournamentAt(api, { format: 'knockout', manual: true }, names);
  const page = await openAs(await person(PHONE), event, event.organiser);
  await expect(page).toHaveURL(event.url);

  await button(page, 'Rename or remove Bob').tap();
  await dialog(page).getByRole('textbox').fill('Bo');
  await page.keyboard.press('Enter');
  await button(page, 'Rename or remove Rude').tap();
  await button(page, 'Remove').tap();
  await expect(dialog(page)).toContainText('cannot return');
  await button(page, 'Remove').tap();
  await page.getByText('Manage').tap();
  await button(page, 'Add').tap();
  await expect(page.locator('.entrants bdi')).toHaveText([
    'Beginner (computer)',
    '<b>Di</b>',
    'Bo',
    'Ann',
  ]);
  await expectAccessible(page);

  await button(page, 'Start the tournament').tap();
  await expect(progress(page)).toContainText('Semi-finals 2 tables playing');
  await button(page, 'Pause').tap();
  await tab(page, 'Bracket').check();
  for (const winner of ['Ann', 'Bo']) {
    await page.getByRole('button', { name: new RegExp(`^Set result.*${winner}`) }).tap();
    await expect(tab(page, 'Draw')).toHaveCount(0);
    await tab(page, winner).check();
    await button(page, 'Save result').tap();
    await expect(dialog(page)).toBeHidden();
  }
  await expect(progress(page)).toContainText('Paused');
  await expect(page.locator('.to-come bdi')).toHaveText(['Ann', 'Bo']);
  expect(await sidewaysOverflow(page)).toBe(0);
  await expectAccessible(page);

  await button(page, 'Resume').tap();
  await button(page, 'Start round 2').tap();
  await expect(progress(page)).toContainText('Final');
  await event.play((await event.running())[0]);
  await expect(page.getByRole('list', { name: 'Podium' })).toBeVisible();
  await tab(page, 'Standings').check();
  const places = (await standingsOn(page)).map(([rank, , reached]) => `${rank} ${reached}`);
  expect(places).toEqual(['1 Winner', '2 Final', '3 Semi-finals', '3 Semi-finals']);
  await expect(page.getByText('The organiser has corrected a result.')).toBeVisible();

  await button(page, 'Delete tournament').tap();
  await dialog(page).getByRole('button', { name: 'Delete tournament' }).tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'This tournament does not exist',
  );
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'This tournament does not exist',
  );
});

test('an entrant may look elsewhere or stay at a board, and is still fetched', async ({
  api,
  person,
}) => {
  const settings = { rounds: 3, manual: true, showUpMs: 600_000 };
  const event = await tournamentAt(api, settings, ['Ann', 'Bob']);
  const page = await openAs(await person(), event, event.tokens[0]);
  await expect(page.getByText('Keep this page open')).toBeVisible();
  async function nextRound() {
    await event.command({ type: 'start' });
    const [pairing] = await event.running();
    await expect(page).toHaveURL(new RegExp(`/t/${pairing.table}$`));
    await expect(page.getByText(/^Forfeit in/)).toBeVisible();
    return pairing;
  }

  const first = await nextRound();
  await button(page, 'Table menu').click();
  await expect(dialog(page).getByRole('button', { name: /Leave|name/ })).toHaveCount(0);
  await page.getByRole('link', { name: 'Tournament' }).click();
  await button(page, 'Go to your board').click();
  await expect(page.getByText(/^Forfeit in/)).toBeVisible();
  await event.play(first);
  await expect(button(page, 'Rematch')).toHaveCount(0);
  await button(page, 'Stay here').click();

  const second = await nextRound();
  await event.play(second);
  await expect(progress(page)).toContainText('The organiser starts the next round');
  await tab(page, 'Results').check();
  await page.getByRole('link', { name: /^Replay/ }).click();
  await expect(headline(page)).toContainText('Five in a row');
  await nextRound();
});

test('an entrant’s devices share a dice key at the board, even if one comes by a plain link', async ({
  api,
  person,
}) => {
  const event = await tournamentAt(api, { table: { game: 'pig' } }, ['Ann', 'Bob']);
  const [phone, laptop] = [await person(), await person()];
  for (const page of [phone, laptop]) {
    await page.goto(`${event.url}#seat=${event.tokens[0]}&dice=${'d'.repeat(64)}`);
    await expect(page.getByText('Keep this page open')).toBeVisible();
  }
  await laptop.goto('about:blank');
  await event.command({ type: 'start' });
  const [{ table }] = await event.running();
  await laptop.goto(`/t/${table}`);

  const links = [];
  for (const page of [phone, laptop]) {
    await expect(seatCard(page, 'Ann')).toContainText('you');
    await button(page, 'Table menu').click();
    await button(page, 'Continue on another device').click();
    links.push(await page.getByRole('textbox', { name: 'Private link' }).inputValue());
  }
  expect(links[0]).toContain('&dice=');
  expect(links[1]).toBe(links[0]);
});

test('a racer who has solved nothing is shown no time', async ({ api, person }) => {
  const settings = { format: 'race', rounds: 1, table: { game: 'frogs' } };
  const event = await tournamentAt(api, settings, ['Ann', 'Bob']);
  await event.command({ type: 'start' });
  const [{ table }] = await event.running();
  await event.command({ type: 'correct', table, timesMs: [67_400, 0] });
  const page = await person();
  await page.goto(event.url);
  await tab(page, 'Standings').check();
  expect((await standingsOn(page)).map((row) => row.at(-1))).toEqual(['01:07.4', '–']);
});

test('a wrong code is explained, and a right one enters by keyboard alone', async ({
  api,
  person,
}) => {
  const event = await tournamentAt(api, { generatedNames: true });
  const page = await person();
  await page.goto('/');
  const type = async (code) => {
    await page.getByRole('textbox', { name: 'Tournament code' }).fill(code);
    await page.keyboard.press('Enter');
  };
  await type('abc');
  await expect(page.getByText('A code is six letters and digits.')).toBeVisible();
  await type('000000');
  await expect(page.getByText('No tournament that is open for entry')).toBeVisible();
  await type(`${event.code.slice(0, 3)}-${event.code.slice(3)}`);
  await button(page, 'Enter the tournament').focus();
  await settled(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: /^You are.*🦊 1/ })).toBeFocused();

  await event.command({ type: 'configure', locked: true });
  const late = await person();
  await late.goto(`${event.url}#${event.invite}`);
  await expect(late.getByText('Entry to this tournament is closed.')).toBeVisible();
});

for (const [locale, colorScheme, hold, tabs] of [
  ['zh-CN', 'dark', '举办比赛', ['对局', '排名', '赛果', '骰子']],
  ['zh-TW', 'light', '舉辦比賽', ['對局', '排名', '賽果', '骰子']],
]) {
  test(`every part is translated and accessible, in ${locale}`, async ({ api, person }) => {
    const table = { game: 'three-dice', seats: 3, options: { rounds: 1 } };
    const event = await tournamentAt(api, { name: '棋社', table, rounds: 1 }, ['甲', '乙', '丙']);
    await event.command({ type: 'start' });
    await event.play((await event.running())[0], ['roll', 'roll', 'roll']);
    const page = await person({ ...PHONE, locale, colorScheme });
    await page.goto('/');
    await button(page, hold).tap();
    await expect(dialog(page)).not.toContainText(ENGLISH);
    await expectAccessible(page);

    await openAs(page, event, event.organiser);
    for (const name of tabs) {
      await tab(page, name).check();
      await expect(page.locator('[aria-busy]')).toHaveCount(0);
      await expect(page.getByRole('main')).not.toContainText(ENGLISH);
      expect(await sidewaysOverflow(page)).toBe(0);
      await expectAccessible(page);
    }
    await expect(page.locator('.chart')).toHaveCount(3);
  });
}

test('a large field is shown a part at a time', async ({ api, person }) => {
  const names = Array.from({ length: 70 }, (_, number) => `Player ${number}`);
  const event = await tournamentAt(api, { rounds: 1 }, names);
  await event.command({ type: 'start' });
  const page = await person();
  await page.goto(event.url);
  for (const [name, items, first, all] of [
    ['Boards', '.wall > li', 32, 35],
    ['Standings', '.standings tbody tr', 64, 70],
    ['Results', '.pairings > li', 32, 35],
  ]) {
    await tab(page, name).check();
    await expect(page.locator(items)).toHaveCount(first);
    await button(page, 'Show more').click();
    await expect(page.locator(items)).toHaveCount(all);
    await expect(button(page, 'Show more')).toHaveCount(0);
  }
});
