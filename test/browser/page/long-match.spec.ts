import { readFileSync } from 'node:fs';
import { openTable } from '../../../client/open.ts';
import { gameOf } from '../../../core/games/catalog.ts';
import { button, headline } from '../at-table.ts';
import { expect, test } from '../harness.ts';

const MOVES = 2100;

test('a match too long to read at once is replayed, checked and saved whole', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'craps', options: { mode: 'casino' }, seats: 1 }, ['Ann']);
  const ann = await openTable(table.url, { tokens: table.tokens });
  while (ann.standing().view.match.ply < MOVES) {
    const moves = gameOf('craps').rules.moves(ann.standing().view.state, 0);
    await ann.move(0, moves.includes('roll') ? 'roll' : moves[0]);
  }
  ann.close();
  await table.command(table.host, { type: 'end', match: 1 });
  const record = await table.record();
  const throws = record.moves.filter(({ dice }) => dice);

  const page = await person();
  const workers = [];
  page.on('worker', (worker) => workers.push(/(\w+)\.worker/.exec(worker.url())[1]));
  await page.goto(`${table.url}?match=1&move=1234`);
  await expect(headline(page)).toContainText('Move 1234 of');
  const shown = page.locator('.moves [aria-current=step] .die');
  expect(await shown.evaluateAll((dice) => dice.map((die) => Number(die.dataset.face)))).toEqual(
    record.moves[1233].dice,
  );

  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download JSON').click(),
  ]);
  expect(JSON.parse(readFileSync(await file.path(), 'utf8'))).toEqual(record);

  await button(page, /^Fair dice/).click();
  const panel = page.getByRole('dialog');
  await expect(panel).toContainText(
    new RegExp(`checked ${throws.length} throws and found nothing wrong`),
  );
  await panel.getByText('Every throw and its secret').click();
  await button(panel, 'Later moves').click();
  await expect(panel.locator('.throws code')).toHaveText(
    throws.slice(0, 50).map(({ proof }) => proof.link),
  );
  expect(new Set(workers)).toEqual(new Set(['split', 'files', 'verify']));
});
