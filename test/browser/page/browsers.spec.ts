// What other browsers lack or refuse, imitated in Chromium. `npm run test:browsers` runs real ones.
import { button, expectStone, headline, open, point } from '../at-table.ts';
import { expect, PHONE, test } from '../harness.ts';

/** Takes away what iOS 15 and Chrome 90 lack, as far as a script can. */
function age() {
  for (const name of ['at', 'with', 'toSorted', 'toReversed', 'findLast', 'findLastIndex']) {
    delete Array.prototype[name];
  }
  delete Object.hasOwn;
  delete URL.parse;
  delete URL.canParse;
  delete window.structuredClone;
  delete AbortSignal.timeout;
  delete AbortSignal.prototype.throwIfAborted;
  CSS.supports = () => false;
}

test('an old browser gets polyfills and older styles, and plays', async ({ person, api }) => {
  const table = await api.table({ game: 'gomoku', options: { opening: 'free' } }, ['Ann', 'Bob']);
  const page = await person();
  await page.addInitScript(age);
  await open(page, table, 0);
  await expect(async () => {
    await point(page, 'h8').click();
    expect((await table.view()).match.ply).toBe(1);
  }).toPass();
  await table.play('h9');
  await expectStone(page, 'h9', 'white');
  const sheets = await page.evaluate(() => Array.from(document.styleSheets, ({ href }) => href));
  expect(sheets.filter((href) => !href.endsWith('.old.css'))).toEqual([]);
  await expect(page.getByRole('grid')).toBeInViewport({ ratio: 0.9 });
});

test('a current browser asks for none of that', async ({ person, api }) => {
  const page = await person();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await open(page, await api.table({ game: 'pig' }, ['Ann']), 0);
  expect(requests.filter((url) => /polyfills|\.old\./.test(url))).toEqual([]);
});

test('a browser that is too old is told so, and keeps the link', async ({ person, api }) => {
  const table = await api.table({ game: 'pig' }, ['Ann']);
  const page = await person();
  await page.addInitScript(() => delete URL.parse && delete RegExp.prototype.hasIndices);
  const link = `${table.url}#${table.invite}`;
  await page.goto(link, { waitUntil: 'commit' });
  await expect(page.getByText('This browser is too old.')).toBeVisible();
  await expect(page.getByText('此浏览器版本过旧')).toBeVisible();
  expect(page.url()).toBe(link);
});

/** Sound as Safari allows it: only once a context has been resumed while a tap is being handled. */
function lockSound() {
  window.notes = 0;
  const waiting = [];
  let isUnlocked = false;
  AudioContext.prototype.resume = () => {
    isUnlocked ||= ['click', 'touchend', 'keydown'].includes(window.event?.type);
    const resumed = new Promise((resolve) => waiting.push(resolve));
    if (isUnlocked) for (const resolve of waiting.splice(0)) resolve();
    return resumed;
  };
  OscillatorNode.prototype.start = () => window.notes++;
  OscillatorNode.prototype.stop = () => {};
}

test('any tap unlocks sound, and what was missed stays unplayed', async ({ person, api }) => {
  const table = await api.table({ game: 'gomoku', options: { opening: 'free' } }, ['Ann', 'Bob']);
  const page = await person(PHONE);
  await page.addInitScript(lockSound);
  await open(page, table);
  const notes = () => page.evaluate(() => window.notes);
  await table.play('h8');
  await expectStone(page, 'h8', 'black');
  await page.waitForTimeout(600);
  await headline(page).tap();
  expect(await notes()).toBe(0);
  await table.play('h9');
  await expect.poll(notes).toBeGreaterThan(0);
});

test('where the clipboard and downloads are refused, the text is shown', async ({
  person,
  api,
}) => {
  const table = await api.table({ game: 'three-dice', seats: 1 }, ['Ann']);
  await table.play('roll', 'roll');
  const page = await person({ acceptDownloads: false });
  await page.addInitScript(() => {
    navigator.clipboard.write = () => Promise.reject(new DOMException('No', 'NotAllowedError'));
    document.execCommand = () => false;
  });
  await open(page, table);
  const dialog = page.getByRole('dialog');

  await button(page, /link to this/i).click();
  await expect(dialog).toContainText('Select the link and copy it yourself.');
  await expect(dialog.getByRole('textbox')).toHaveValue(`${table.url}?match=1&move=2`);
  await page.keyboard.press('Escape');

  await button(page, /^Fair dice/).click();
  await button(dialog, 'Download the record').click();
  await dialog.getByText('No file? Show it here').click();
  expect(JSON.parse(await dialog.getByRole('textbox').inputValue())).toEqual(await table.record());
});
