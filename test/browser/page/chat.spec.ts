import { button, open, untilLive } from '../at-table.ts';
import { expect, PHONE, test } from '../harness.ts';
import { agree } from './steps.ts';

const NAMES = ['Ann', 'Bob'];

const say = (table, text) => table.command(table.tokens[1], { type: 'chat', text });
const messageBox = (page) => page.getByRole('textbox', { name: 'Message' });
const chatLines = (page) => page.getByRole('region', { name: 'Chat' }).getByRole('paragraph');

test('a half-typed line outlasts a rematch and a reload, and pasted marks are dropped', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'gomoku' }, NAMES);
  const ann = await open(await person(PHONE), table, 0);
  await button(ann, 'Chat').tap();
  await messageBox(ann).fill('\u202aGood ga');
  await agree(table, 'draw');
  await agree(table, 'rematch');
  await expect(button(ann, 'Resign')).toBeVisible();
  await expect(messageBox(ann)).toBeFocused();
  await ann.reload();
  await button(ann, 'Chat').tap();
  await messageBox(ann).press('End');
  await ann.keyboard.type('me\n');
  await expect(chatLines(ann)).toHaveText(['Ann Good game']);
});

test('lines said while a player was away are unread, and all are kept', async ({ api, person }) => {
  const table = await api.table({ game: 'gomoku' }, NAMES);
  for (let line = 1; line <= 40; line++) await say(table, `Line ${line}`);
  const ann = await open(await person(), table, 0);
  await button(ann, 'Chat 40 unread').click();
  await expect(chatLines(ann)).toHaveCount(40);
  await expect(chatLines(ann).last()).toBeInViewport();
  await ann.goto('/');
  await say(table, 'Still there?');
  await open(ann, table);
  await expect(button(ann, 'Chat 1 unread')).toBeVisible();
});

test('muting holds for one table and shows there, also as version 0.1 stored it', async ({
  api,
  person,
}) => {
  const [first, second] = [
    await api.table({ game: 'gomoku' }, NAMES),
    await api.table({ game: 'gomoku' }, NAMES),
  ];
  const ann = await open(await person(), first, 0);
  await ann.evaluate(() => localStorage.setItem('tableside.chat-muted', 'true'));
  await ann.reload();
  await untilLive(ann);
  await expect(button(ann, 'Chat muted')).toBeVisible();
  await open(ann, second, 0);
  await say(second, 'Hello');
  await expect(button(ann, 'Chat 1 unread')).toBeVisible();
  await open(ann, first);
  await button(ann, 'Chat muted').click();
  await ann.getByRole('checkbox', { name: /^Mute chat/ }).uncheck();
  await expect(messageBox(ann)).toBeVisible();
});
