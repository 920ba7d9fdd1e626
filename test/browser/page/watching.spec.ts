import { headline } from '../at-table.ts';
import { expect, test } from '../harness.ts';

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
