import { execFileSync } from 'node:child_process';
import { CLI } from '../../support/server.ts';
import { expectAccessible } from '../accessibility.ts';
import { button, expectStone, headline, point, untilLive } from '../at-table.ts';
import { expect } from '../harness.ts';
import { FIVE_FOR_BLACK, stonesOn } from '../page/steps.ts';
import { deviceMark, fillForm, place, startOnDevice, test } from './steps.ts';

test('with the server stopped, Gomoku on one device is played, resumed, reviewed and deleted', async ({
  own,
  phone,
}) => {
  await own.kill();
  await startOnDevice(phone, 'Gomoku', 'This device', async () => {
    await expect(phone.getByText('This game will be on this device only')).toBeVisible();
    await expectAccessible(phone);
  });
  await place(phone, ...FIVE_FOR_BLACK.slice(0, 4));

  await phone.goto('/');
  const listed = phone.getByRole('region', { name: 'On this device' });
  await expect(listed).toBeVisible();
  await expectAccessible(phone);
  await listed.getByRole('link', { name: /Ann/ }).click();
  await untilLive(phone);
  await expect(stonesOn(phone)).toHaveCount(4);
  await place(phone, ...FIVE_FOR_BLACK.slice(4));
  await expect(headline(phone)).toContainText(/Ann.* won/);
  await expect(phone.getByRole('button', { name: /Share|link/i })).toHaveCount(0);
  await expectAccessible(phone);

  await button(phone, 'Review').click();
  await expect(phone.getByRole('region', { name: 'Analysis' })).toContainText('SGF');
  await button(phone, 'Rematch').click();
  await expect(stonesOn(phone)).toHaveCount(0);
  const link = phone.url();
  await phone.goto(`${link}?match=1&move=3`);
  await expect(headline(phone)).toContainText('Move 3 of 9');

  await phone.goto('/');
  await button(phone, 'Delete this Gomoku game').click();
  await button(phone, 'Delete the table').click();
  await expect(listed).toHaveCount(0);
  expect(await phone.evaluate(() => Object.keys(localStorage).join())).not.toContain('device-');
  await phone.goto(link);
  await expect(phone.getByText('This game is not on this device')).toBeVisible();
});

/** What the point that is clicked next says of itself when the browser first draws again. */
function labelInNextFrame() {
  return new Promise((resolve) => {
    const read = ({ target }) => requestAnimationFrame(() => resolve(target.ariaLabel));
    addEventListener('click', read, { once: true, capture: true });
  });
}

test('with the server stopped, the computer answers in every game, and frogs jump', async ({
  own,
  phone,
}) => {
  await own.kill();
  await phone.context().setOffline(true);
  // The table plays the first, and the page's own engine the second.
  for (const level of ['Beginner', 'Master']) {
    await startOnDevice(phone, 'Gomoku', 'Computer', () =>
      phone.getByRole('combobox', { name: 'Computer player' }).selectOption(level),
    );
    const nextFrame = phone.evaluate(labelInNextFrame);
    await point(phone, 'h8').click();
    expect(await nextFrame).toMatch(/^h8, black/i);
    await expect(stonesOn(phone)).toHaveCount(2);
  }

  for (const game of ['Three dice', 'Craps', 'Pig']) {
    await startOnDevice(phone, game, 'Computer', () =>
      phone.getByRole('combobox', { name: 'Who starts' }).selectOption('The computer'),
    );
    await button(phone, 'Moves').click();
    await expect(phone.getByRole('list', { name: 'Moves' }).getByRole('listitem')).not.toHaveCount(
      0,
    );
  }

  await startOnDevice(phone, 'Frog', 'Just me');
  const row = phone.locator('.frogs-main [data-row]');
  await phone.getByRole('button', { name: 'Stone 3:' }).tap();
  await expect(phone.locator('dt:text-is("Moves") + dd')).toHaveText('1');
  await phone.reload();
  await expect(row).toHaveAttribute('data-row', '>>.><<<');
});

test('dice thrown on the device claim no proof, on the page or in the record', async ({
  own,
  phone,
}) => {
  await own.kill();
  await startOnDevice(phone, 'Three dice', 'This device');
  await phone.locator('.stage').getByRole('button').first().click();
  await expect(headline(phone)).toContainText('Player 2');
  await expect(button(phone, /^Fair dice/)).toHaveCount(0);
  await deviceMark(phone).click();
  await expect(phone.getByRole('dialog')).toContainText('there is no proof');
  await button(phone, 'Close').click();

  await button(phone, 'Moves').click();
  const [download] = await Promise.all([
    phone.waitForEvent('download'),
    button(phone, 'Download JSON').click(),
  ]);
  const verdict = execFileSync(process.execPath, [CLI, 'verify', await download.path()]);
  expect(`${verdict}`).toContain("1 throw, made on the player's own device");
});

test('online, a solo game has its link unless it is kept on the device', async ({
  own,
  phone,
  person,
}) => {
  const stranger = await person();
  await fillForm(phone, 'Gomoku', 'This device');
  await button(phone, 'Start playing').click();
  await untilLive(phone);
  await place(phone, 'h8');
  await stranger.goto(phone.url());
  await expectStone(stranger, 'h8', 'black');

  const keep = phone.getByLabel('Keep on this device only');
  await startOnDevice(phone, 'Gomoku', 'This device', () => keep.check());
  await stranger.goto(phone.url());
  await expect(stranger.getByText('This game is not on this device')).toBeVisible();

  // The network goes while the form is open.
  await startOnDevice(phone, 'Gomoku', 'This device', async () => {
    await keep.uncheck();
    await own.kill();
  });
});
