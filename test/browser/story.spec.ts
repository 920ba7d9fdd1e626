import { button, expectStone, headline, point, seatCard, secondsOn, sitDown } from './at-table.ts';
import { expect, PHONE, test } from './harness.ts';

test('a link is shared, two play and one watches, and all carry on through a kill -9', async ({
  person,
  server,
}) => {
  const ann = await person({ permissions: ['clipboard-read', 'clipboard-write'] });
  await ann.goto('/');
  await ann.getByRole('button', { name: /^Gomoku Five/ }).click();
  await ann.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await ann.getByRole('combobox', { name: 'Clock' }).selectOption({ index: 4 });
  await button(ann, 'Create and copy link').click();
  await expect(headline(ann)).toContainText('Waiting for a player');
  const invitation = await ann.evaluate(() => navigator.clipboard.readText());
  expect(invitation).toMatch(/\/t\/\w+#\w+$/);
  await expect(ann).toHaveURL(invitation);

  const bob = await person(PHONE);
  await sitDown(bob, invitation, 'Bob');
  const [watchLink] = invitation.split('#');
  await expect(ann).toHaveURL(watchLink);
  const cat = await person();
  await cat.goto(watchLink);
  await expect(ann.getByTitle('1 watching')).toBeVisible();
  const everyone = [ann, bob, cat];

  async function round(black, white = undefined) {
    await expect(headline(ann)).toContainText('Your turn');
    await point(ann, black).click();
    for (const page of everyone) await expectStone(page, black, 'black');
    if (!white) return;
    await expect(headline(bob)).toContainText('Your turn');
    await point(bob, white).tap();
    await point(bob, white).tap();
    for (const page of everyone) await expectStone(page, white, 'white');
  }

  await round('h8', 'h9');
  await round('i8', 'i9');
  const before = await secondsOn(cat, 'Bob');

  await server.kill();
  for (const page of everyone) await expect(headline(page)).toContainText('Reconnecting');
  await server.restart();
  for (const page of everyone) await expect(headline(page)).not.toContainText('Reconnecting');

  for (const page of everyone) expect(await secondsOn(page, 'Bob')).toBe(before);
  await expect(seatCard(cat, 'Bob')).not.toContainText('away');
  await round('j8', 'j9');
  await round('k8', 'k9');
  await round('l8');
  await expect(headline(ann)).toContainText('You won');
  await expect(headline(bob)).toContainText('You lost');
  await expect(headline(cat)).toContainText('Ann won');

  await button(ann, 'Rematch').click();
  await button(bob, 'Accept').tap();
  await expect(headline(cat)).toContainText('Bob’s turn');
  await expect(seatCard(cat, 'Ann')).toContainText('1 win');
  await expect(seatCard(cat, 'Bob')).not.toContainText('win');
  await expect(point(cat, 'h8')).toHaveAccessibleName('h8');
});
