import { AxeBuilder } from '@axe-core/playwright';
import { button, untilLive } from '../at-table.ts';
import { expect, PHONE, test } from '../harness.ts';
import { openAs } from './steps.ts';

/** Only colours differ in the dark, so only contrast is checked twice. */
async function audit(page, state) {
  const axe = () => new AxeBuilder({ page }).setLegacyMode();
  await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
  const light = await axe().analyze();
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await axe().withRules('color-contrast').analyze();
  const found = [...light.violations, ...dark.violations].flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  expect.soft(found, state).toEqual([]);
}

async function auditDialog(page, opener, ready) {
  await button(page, opener).click();
  await expect(page.getByRole('dialog')).toContainText(ready);
  await audit(page, `${opener}`);
  await page.keyboard.press('Escape');
}

test('the pages around the tables have no axe violations', async ({ person, api }) => {
  const table = await api.table({ game: 'gomoku', listed: true }, ['Ann', 'Bob']);
  const page = await openAs(await person(), table, table.tokens[0]);
  for (const [path, ready] of [
    ['/nowhere', 'There is nothing here'],
    [`/embed/${table.id}`, 'Ann’s turn'],
    ['/tv', 'Tableside TV'],
    ['/lobby?list=live', 'Ann – Bob'],
    [`/embed/${table.id}?overlay=clocks`, 'Bob'],
    ['/', 'Live now'],
  ]) {
    await page.goto(path);
    await expect(page.getByText(ready).first()).toBeVisible();
    await audit(page, path);
  }
  await auditDialog(page, /^Pig Roll/, 'Create and copy link');

  await page.goto('/study');
  await expect(page.getByRole('grid')).toBeVisible();
  await audit(page, '/study');
  await openAs(page, table, table.tokens[0]);
  await table.command(table.host, { type: 'delete' });
  await expect(page.getByText('This table was deleted')).toBeVisible();
  await audit(page, 'deleted');
});

test('a table has no axe violations in any of its states', async ({ person, api }) => {
  const clock = { initialMs: 600_000, incrementMs: 0 };
  const table = await api.table({ game: 'three-dice', clock });
  const page = await person(PHONE);
  await page.goto(`${table.url}#seat=${table.host}`);
  await untilLive(page);
  await audit(page, 'offered a seat');
  await button(page, 'Sit down').click();
  await expect(page.getByText('Invite a friend')).toBeVisible();
  await audit(page, 'waiting');

  await table.sit('Bob');
  await button(page, /^Roll/).click();
  await expect(button(page, /1 throw checked/)).toBeVisible();
  await table.command(table.tokens[1], { type: 'chat', text: 'Hello' });
  await table.command(table.tokens[1], { type: 'offer', kind: 'draw', match: 1 });
  await expect(button(page, 'Decline')).toBeVisible();
  await audit(page, 'offered a draw');
  await button(page, 'Decline').click();
  await button(page, /^Chat/).click();
  await audit(page, 'chatting');
  await auditDialog(page, 'Table menu', 'Delete the table');
  await auditDialog(page, 'Share', 'Copy link');
  await auditDialog(page, /^Fair dice/, 'found nothing wrong');

  await table.command(table.tokens[1], { type: 'resign', match: 1 });
  await button(page, 'Moves').click();
  await expect(button(page, 'Rematch')).toBeVisible();
  await audit(page, 'won');
});
