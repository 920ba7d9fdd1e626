import { button, headline, seatCards, untilLive } from '../at-table.ts';
import { expect, PHONE, test } from '../harness.ts';
import { openAs, typeMove } from './steps.ts';

async function tabTo(page, target) {
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error('The keyboard cannot reach it.');
}

test('with only a keyboard, every throw is announced, two equal ones too', async ({
  person,
  api,
}) => {
  const table = await api.table({ game: 'three-dice', seats: 1 });
  const page = await person();
  await page.goto(`${table.url}#${table.invite}`);
  await expect(button(page, 'Sit down')).toBeEnabled();
  await tabTo(page, page.getByRole('textbox', { name: 'Your name' }));
  await page.keyboard.type('Ann\n');
  await tabTo(page, page.getByRole('textbox', { name: 'Type a move' }));

  // A screen reader speaks what is added to the log.
  const spoken = [];
  await page.exposeFunction('speak', (line) => spoken.push(line));
  await page.getByRole('log').evaluate((log) => {
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes) for (const line of addedNodes) speak(line.textContent);
    }).observe(log, { childList: true });
  });
  await page.keyboard.type('jump\n');
  await expect(page.getByRole('alert')).not.toBeEmpty();
  await page.keyboard.type('roll\n');
  await expect.poll(() => spoken.length).toBe(1);

  // Three dice fall in 216 ways, so a repeat is certain, and usually comes within twenty throws.
  const token = await page.evaluate(
    (id) => JSON.parse(localStorage[`tableside.table.${id}`]).tokens[0],
    table.id,
  );
  table.tokens[0] = token;
  const thrown = [`${(await table.view()).match.recent[0].dice}`];
  while (new Set(thrown).size === thrown.length) {
    thrown.push(`${(await table.move(0, 'roll')).match.recent.at(-1).dice}`);
  }
  await expect.poll(() => spoken.length).toBe(thrown.length);
  for (const [index, faces] of thrown.entries()) {
    expect(spoken[index]).toMatch(new RegExp(`Ann.*${faces.replaceAll(',', '\\D+')}`));
  }
});

test('the language comes from the browser, can be switched, and covers refusals', async ({
  person,
  api,
}) => {
  const table = await api.table({ game: 'gomoku' }, ['Ann', 'Bob']);
  await table.play('h8');
  const page = await openAs(await person({ locale: 'zh-TW' }), table, table.tokens[1]);
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hant');
  await expect(headline(page)).toContainText('輪到你了');
  await page.getByRole('textbox', { name: '輸入一步' }).fill('８，８');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText(/^[^a-z]+$/i);

  await button(page, '桌子選單').click();
  await page.getByRole('combobox', { name: '語言' }).selectOption('简体中文');
  await expect(page.getByRole('dialog', { name: '桌子菜单' })).toBeVisible();
  await page.reload();
  await untilLive(page);
  await expect(headline(page)).toContainText('轮到你了');
  await button(page, '悔一步').press('Enter');
  await expect(page.getByRole('alert')).toContainText('没有可以悔的棋');
});

test('names and messages stay text, in any script', async ({ person, api }) => {
  const names = ['</script><img src=x>', 'مرحبا "&amp;" 👩‍👩‍👧'];
  const table = await api.table({ game: 'gomoku' }, names);
  const page = await openAs(await person(), table, table.tokens[0]);
  await typeMove(page, 'h8');
  await expect(seatCards(page).locator('bdi')).toHaveText(names.toReversed());
  await expect(page.getByRole('list', { name: 'Moves' })).toContainText(names[0]);
  expect(await page.title()).toContain(names[0]);
  await table.command(table.tokens[1], { type: 'chat', text: '<b onclick=x>hi</b>' });
  await button(page, /^Chat/).click();
  await expect(page.getByRole('region', { name: 'Chat' })).toContainText('<b onclick=x>hi</b>');
  await expect(page.locator('img[src=x], [onclick]')).toHaveCount(0);
});

const SCREENS = [PHONE.viewport, { width: 640, height: 360 }, { width: 1920, height: 1080 }];

test('every game fits the screen with its clocks, from a phone to a projector', async ({
  person,
  api,
}) => {
  const page = await person({ ...PHONE, isMobile: false });
  const clock = { initialMs: 600_000, incrementMs: 0 };
  for (const [game, seats, options] of [
    ['gomoku', 2],
    ['pig', 2],
    ['three-dice', 8],
    ['frogs', 3],
    ['craps', 8, { mode: 'casino' }],
  ]) {
    const names = Array.from({ length: seats }, (_, seat) => `${'W'.repeat(23)}${seat}`);
    const table = await api.table({ game, seats, options, clock }, names);
    await openAs(page, table, table.tokens[0]);
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      const size = () => {
        const { scrollWidth: width, scrollHeight: height } = document.documentElement;
        return { width, height };
      };
      await expect.poll(() => page.evaluate(size), { message: game }).toEqual(screen);
      for (const part of [
        page.locator('.stage'),
        page.locator('.mine .timer'),
        page.locator('.panel-bar'),
        headline(page),
      ]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    }
  }
});
