import { apiAt } from '../../support/api.ts';
import { startServer } from '../../support/server.ts';
import { button, headline, seatCard } from '../at-table.ts';
import { expect, test } from '../harness.ts';
import { openAs } from './steps.ts';

test('the lobby shows listed tables, and the TV follows the most watched', async ({ person }) => {
  // A server of its own, whose lobby no other test has filled.
  const server = await startServer();
  try {
    const api = apiAt(server.origin);
    const visitor = () => person({ baseURL: server.origin });
    await api.table({ game: 'gomoku' }, ['Unlisted']);
    await api.table({ game: 'pig', listed: true }, ['Lonely']);
    const quiet = await api.table({ game: 'gomoku', listed: true }, ['Cy', 'Di']);
    const popular = await api.table({ game: 'gomoku', listed: true }, ['Ann', 'Bob']);
    await openAs(await visitor(), popular);

    const home = await visitor();
    await home.clock.install();
    await home.goto('/');
    const live = home.getByRole('region', { name: 'Live now' }).getByRole('link');
    await expect(async () => {
      await home.clock.fastForward(3000);
      await expect(live).toHaveText([/Ann – Bob.*1 watching/, /Cy – Di/], { timeout: 500 });
    }).toPass();
    await expect(home.getByText('Unlisted')).toHaveCount(0);
    await home.getByRole('link', { name: /Lonely/ }).click();
    await button(home, 'Sit down').click();
    await expect(seatCard(home, 'you').first()).toBeVisible();

    const tv = await visitor();
    await tv.goto('/tv');
    await popular.play('h8');
    await expect(headline(tv)).toHaveText(/Bob/);
    await openAs(home, quiet);
    await popular.command(popular.tokens[1], { type: 'resign', match: 1 });
    await expect(headline(tv)).toContainText('Ann won');
    await expect(seatCard(tv, /Cy|Lonely/).first()).toBeVisible();
  } finally {
    await server.stop();
  }
});

test('an embedded board plays along inside another page, with nothing to press', async ({
  person,
  api,
  server,
}) => {
  const table = await api.table({ game: 'pig' }, ['Ann', 'Bob']);
  const page = await person();
  await page.goto('/api/health');
  await page.setContent(
    `<iframe src="${server.origin}/embed/${table.id}" width="320" height="400"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  await table.play('hold');
  await expect(headline(frame)).toContainText('Bob');
  await expect(frame.getByRole('button')).toHaveCount(0);
  await expect(frame.getByRole('link')).toHaveAttribute('href', `/t/${table.id}`);
});
