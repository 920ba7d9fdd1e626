import { button } from '../at-table.ts';
import { expect, PHONE, test } from '../harness.ts';
import { CLIPBOARD, clipboardOf, openAs } from './steps.ts';

const TIMED = { game: 'gomoku', clock: { initialMs: 300_000, incrementMs: 0 } };

async function openShare(page, table, tab) {
  await openAs(page, table);
  await button(page, 'Share').click();
  await page.getByRole('radio', { name: tab }).check();
  return page.getByRole('dialog');
}

/** The colour that is on screen at a point, as red, green, blue and alpha. */
async function pixelAt(page, x, y) {
  const shot = await page.screenshot({ clip: { x, y, width: 1, height: 1 }, omitBackground: true });
  return page.evaluate(async (bytes) => {
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
    return [...context.getImageData(0, 0, 1, 1).data];
  }, Array.from(shot));
}

test("Share's iframe code is see-through on a light or dark page, in either mode", async ({
  person,
  api,
}) => {
  const table = await api.table(TIMED, ['Ann', 'Bob']);
  const page = await person(CLIPBOARD);
  await openShare(page, table, 'Embed');
  await page.getByRole('radio', { name: 'Board and clocks' }).check();
  await button(page, /Copy: Code/).click();
  const code = await clipboardOf(page);

  await page.goto('/api/health');
  for (const [scheme, colorScheme] of [
    ['normal', 'dark'],
    ['dark', 'light'],
    ['light dark', 'dark'],
  ]) {
    await page.emulateMedia({ colorScheme });
    const wide = code.replace(/width="\d+"/, 'width="800"');
    await page.setContent(`<body style="color-scheme:${scheme};margin:0;background:#f0f">${wide}`);
    await expect(page.frameLocator('iframe').getByRole('timer')).toHaveCount(2);
    expect(await pixelAt(page, 2, 2)).toEqual([255, 0, 255, 255]);
  }
});

test('a transparent embed in dark mode is not black', async ({ person, api, server }) => {
  const table = await api.table(TIMED, ['Ann', 'Bob']);
  const page = await person({ colorScheme: 'dark' });
  // A page of its own, since one that replaces a JSON document keeps that one's colour scheme.
  const body = `<body style="margin:0;background:#f0f">
    <iframe src="${server.origin}/embed/${table.id}?transparent" style="border:0"></iframe>`;
  await page.route('/blog', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('/blog');
  await expect(page.frameLocator('iframe').getByRole('grid')).toBeVisible();
  expect(await pixelAt(page, 0, 0)).toEqual([255, 0, 255, 255]);
});

test('each overlay shows its parts at a small size, follows the match and ends empty', async ({
  person,
  api,
}) => {
  const table = await api.table(TIMED, ['Ann', '<b>Bob</b>']);
  const page = await person({ colorScheme: 'dark' });
  for (const [overlay, height, boards, clocks] of [
    ['board', 240, 1, 0],
    ['clocks', 240, 1, 2],
    ['score', 32, 0, 2],
  ]) {
    await page.setViewportSize({ width: 320, height });
    await page.goto(`/embed/${table.id}?overlay=${overlay}`);
    await expect(page.getByRole('grid')).toHaveCount(boards);
    await expect(page.getByRole('timer')).toHaveCount(clocks);
    await expect(page.locator('a, input, button:enabled:not(td *)')).toHaveCount(0);
    for (const part of await page.locator('.scoreboard :is(bdi, .timer)').all()) {
      await expect(part).toBeInViewport({ ratio: 1 });
      const size = await part.evaluate((one) => getComputedStyle(one).fontSize);
      expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(12);
    }
  }
  await table.play('h8');
  await expect(page.locator('.to-move')).toContainText('<b>Bob</b>');
  await table.command(table.host, { type: 'delete' });
  await expect(page.getByRole('listitem')).toHaveCount(0);
  expect((await pixelAt(page, 160, 16))[3]).toBe(0);
});

test('Share says that anyone can sit only while the table is listed', async ({ person, api }) => {
  const table = await api.table({ game: 'pig', listed: true }, ['Ann', 'Bob']);
  const dialog = await openShare(await person(PHONE), table, 'Watching');
  await expect(dialog).toContainText('anyone can take a free seat');
  await table.command(table.host, { type: 'configure', listed: false });
  await expect(dialog).not.toContainText('anyone can take a free seat');
});
