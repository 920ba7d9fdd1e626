import { button, headline, seatCard } from '../at-table.ts';
import { expect, test } from '../harness.ts';
import { openAs } from './steps.ts';

test('the host removes a player, starts early and deletes the table', async ({ person, api }) => {
  const table = await api.table({ game: 'pig', seats: 4 }, ['Ann', 'Bob', 'Pest']);
  const host = await openAs(await person(), table, table.host);
  await button(host, 'Just watch').click();
  await expect(host).toHaveURL(`${table.url}#${table.invite}`);

  await button(host, 'Table menu').click();
  await button(host, 'Remove Pest').click();
  await button(host.getByRole('dialog', { name: /^Remove Pest from/ }), 'Remove Pest').click();
  await expect(seatCard(host, 'Pest')).toHaveCount(0);
  await expect(host).not.toHaveURL(`${table.url}#${table.invite}`);
  const invitation = host.getByRole('textbox', { name: 'Invitation link' });
  await expect(invitation).toHaveValue(host.url());

  await button(host, 'Start now').click();
  await expect(headline(host)).toContainText('Ann');
  await button(host, 'Table menu').click();
  await host.getByRole('checkbox', { name: 'Live analysis for spectators' }).click();
  await expect.poll(async () => (await table.view()).analysis).toBe(false);
  await button(host, 'Delete the table').click();
  await button(
    host.getByRole('dialog', { name: 'Delete this table?' }),
    'Delete the table',
  ).click();
  await expect(host.getByRole('heading', { name: 'This table was deleted' })).toBeVisible();
  await host.reload();
  await expect(host.getByRole('heading', { name: 'This table does not exist' })).toBeVisible();
});

test('players chat, one of them mutes it, and spectators read none of it', async ({
  person,
  api,
}) => {
  const table = await api.table({ game: 'gomoku' }, ['Ann', 'Bob']);
  const ann = await openAs(await person(), table, table.tokens[0]);
  const fan = await openAs(await person(), table);
  await table.command(table.tokens[1], { type: 'chat', text: 'Good luck' });
  await button(ann, 'Chat 1 unread').click();
  await ann.getByRole('textbox', { name: 'Message' }).fill('You too');
  await ann.keyboard.press('Enter');
  const chat = ann.getByRole('region', { name: 'Chat' });
  await expect(chat.getByRole('paragraph')).toHaveText(['Bob Good luck', 'Ann You too']);
  await expect(ann.getByRole('log')).toContainText('Bob: Good luck');

  await button(fan, 'Chat').click();
  await expect(fan.getByRole('region', { name: 'Spectators’ chat' })).toContainText(
    'Say something',
  );
  await expect(fan.getByText('Good luck')).toHaveCount(0);
  await button(fan, 'Applaud').click();
  await expect(ann.getByText('👏 1')).toBeVisible();
  await expect(ann.getByText('1 watching')).toBeAttached();

  await ann.getByRole('checkbox', { name: /^Mute chat/ }).check();
  await table.command(table.tokens[1], { type: 'chat', text: 'Hurry up' });
  await table.play('h8');
  await expect(headline(ann)).toContainText('Bob');
  await expect(ann.getByText(/Good luck$|Hurry up/)).toHaveText(['Bob: Good luck']);
});
