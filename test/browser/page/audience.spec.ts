import { newToken } from '../../../client/random.ts';
import { expectAccessible } from '../accessibility.ts';
import { button, headline, open, point, settled, untilLive } from '../at-table.ts';
import { expectPoint } from '../gomoku-board.ts';
import { expect, PHONE, test } from '../harness.ts';
import { agree, inMatch, listedMoves, openAs, stonesOn } from './steps.ts';

const GOMOKU = { game: 'gomoku', options: { opening: 'free' } };

const tab = (page, name) => page.locator('.tab', { hasText: name });
const chatOf = (page) => page.getByRole('region', { name: 'Spectators’ chat' });
const box = (page) => page.getByRole('textbox', { name: 'Message' });
const drawn = (page, kind) => page.locator(`[data-mark=${kind}]`);

async function say(page, text) {
  await box(page).fill(text);
  await page.keyboard.press('Enter');
}

async function playing(api) {
  const table = await api.table(GOMOKU, ['Ann', 'Bob']);
  await table.play('h8', 'i9');
  return table;
}

/** All that a page's sockets are sent from now on. */
function overhear(page) {
  const frames = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => frames.push(payload)),
  );
  return frames;
}

test('spectators talk, and the players read it after the match', async ({ person, api }) => {
  const table = await playing(api);
  const [ann, eve, fay] = [await person(), await person(PHONE), await person()];
  const sentToAnn = overhear(ann);
  await open(ann, table, 0);
  for (const page of [eve, fay]) await open(page, table);
  await tab(eve, 'Chat').click();
  await button(eve, 'Change name').click();
  await eve.getByRole('textbox', { name: 'Your name' }).fill('Eve');
  await eve.keyboard.press('Enter');
  await say(eve, '<img src=x onerror=alert(1)> j10 wins');
  await expect(fay.getByRole('img', { name: '1 unread' })).toBeVisible();
  await tab(fay, 'Chat').click();
  for (const page of [eve, fay]) {
    await expect(chatOf(page)).toHaveText('Eve <img src=x onerror=alert(1)> j10 wins');
  }
  await expectAccessible(eve);
  await expect(tab(ann, 'Spectators')).toHaveCount(0);
  expect(sentToAnn.join()).not.toContain('j10');

  await inMatch(table, table.tokens[1], { type: 'resign' });
  await tab(ann, 'Spectators').click();
  await expect(chatOf(ann)).toContainText('j10 wins');
  await say(ann, 'Thank you');
  await expect(chatOf(eve)).toContainText('Ann Thank you');
  await agree(table, 'rematch');
  await expect(chatOf(ann)).toHaveCount(0);
});

test('the host silences, clears and switches, and a refused line is kept', async ({
  person,
  api,
}) => {
  const table = await playing(api);
  const [host, troll] = [await openAs(await person(), table, table.host), await person()];
  await open(troll, table);
  for (const page of [host, troll]) await tab(page, 'Chat').click();
  await table.command(newToken(), { type: 'say', name: 'Fay', text: 'kind' });
  await say(troll, 'rude');
  await chatOf(host).locator('p', { hasText: 'rude' }).getByRole('button').click();
  await host
    .getByRole('dialog')
    .getByRole('button', { name: /^Silence/ })
    .click();
  await expect(chatOf(host)).toHaveText('Fay kind');
  await say(troll, 'ruder');
  await expect(troll.getByText('The host has silenced you')).toBeVisible();
  await expect(box(troll)).toHaveValue('ruder');

  await button(host, 'Table menu').click();
  await host.getByRole('button', { name: /speak again/ }).click();
  await expectAccessible(host);
  await button(host, 'Clear their chat').click();
  await button(host, 'Cancel').waitFor();
  await button(host, 'Clear their chat').click();
  await expect(chatOf(troll)).not.toContainText('kind');
  await say(troll, 'sorry');
  await expect(chatOf(host)).toContainText('sorry');

  await button(host, 'Table menu').click();
  await host.getByText('Spectators can chat').click();
  await expect(tab(troll, 'Chat')).toHaveCount(0);
});

test('a spectator tries moves and draws, and is back in one tap', async ({ person, api }) => {
  const table = await playing(api);
  const [eve, fay] = [await open(await person(), table), await open(await person(), table)];
  await button(eve, 'Try moves').click();
  await expect(button(eve, 'Arrow')).toBeVisible();
  for (const name of ['j10', 'a1', 'a1']) await point(eve, name).click();
  await expect(eve.getByText('There is already a stone on that point.')).toBeVisible();
  await button(eve, 'Take back a stone').click();
  await button(eve, 'Arrow').click();
  await point(eve, 'h8').click();
  await point(eve, 'e5').focus();
  await eve.keyboard.press('Enter');
  await expectPoint(eve, 'h8', 'Black, Arrow to e5');
  await expect(stonesOn(eve)).toHaveCount(3);
  await expectAccessible(eve);

  await table.play('g7');
  await expect(headline(eve)).toHaveText(/^Your own board.*Bob.*turn/);
  await expectPoint(eve, 'g7');
  await expectPoint(fay, 'j10');
  await listedMoves(eve).first().click();
  await expect(stonesOn(eve)).toHaveCount(1);
  await expect(button(eve, 'Arrow')).toBeVisible();

  await button(eve, 'Back to live').click();
  await expect(stonesOn(eve)).toHaveCount(3);
  await expectPoint(eve, 'j10');
  await expect(drawn(eve, 'arrow')).toHaveCount(0);
});

test("a commentator's board appears for those who follow, and for no player", async ({
  person,
  api,
}) => {
  const table = await playing(api);
  const [ann, voice, eve] = [await person(), await person(), await person(PHONE)];
  const sentToAnn = overhear(ann);
  await openAs(ann, table, table.tokens[0], table.host);
  await open(eve, table);
  await expect(button(ann, 'Try moves')).toHaveCount(0);
  await button(ann, 'Table menu').click();
  await button(ann, 'Commentator’s link').click();
  await voice.goto(await ann.getByRole('textbox', { name: 'Commentator’s link' }).inputValue());
  await untilLive(voice);
  expect(voice.url()).not.toContain('#');

  await button(voice, 'Commentate').click();
  await expect(button(voice, 'Triangle')).toBeVisible();
  await point(voice, 'j10').click();
  await button(voice, 'Triangle').click();
  await point(voice, 'k11').click();
  await expect(eve.locator('.follow.on-air')).toBeVisible();
  await expect(stonesOn(eve)).toHaveCount(2);
  await button(eve, 'Commentary').click();
  await expectPoint(eve, 'k11', 'Triangle');
  await expect(stonesOn(eve)).toHaveCount(3);
  await expectAccessible(eve);
  expect(await eve.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  expect(sentToAnn.join()).not.toMatch(/j10|k11/);

  await voice.reload();
  await expectPoint(voice, 'k11', 'Triangle');
  await button(voice, 'Back to live').click();
  await expect(stonesOn(eve)).toHaveCount(2);
  await expect(button(eve, 'Commentary')).toHaveAttribute('aria-pressed', 'true');

  await button(ann, 'Make a new link').click();
  await settled(ann);
  await button(voice, 'Commentate').click();
  await expect(voice.getByText('link does not work')).toBeVisible();
  await expect(headline(voice)).toHaveText(/^Your own board/);
});
