import { readFileSync } from 'node:fs';
import { button, point } from '../at-table.ts';
import { expect } from '../harness.ts';

export const sample = (name) => `test/fixtures/records/${name}`;
export const press = (page, name) => button(page, name).click();
export const tree = (page) => page.getByRole('navigation', { name: 'Move tree' });
export const moveInTree = (page, name) => tree(page).getByRole('button', { name, exact: true });
export const comment = (page) => page.getByRole('textbox', { name: 'Comment' });

export const untilReady = (page) =>
  expect(page.locator('.study')).toHaveAttribute('aria-busy', 'false');

export async function openStudy(page, fragment = '') {
  await page.goto(`/study${fragment}`);
  await untilReady(page);
  return page;
}

/** Takes paths, or a `{name, buffer}`. */
export async function chooseFile(page, file) {
  await press(page, 'Open');
  const files = file.buffer ? { mimeType: 'application/octet-stream', ...file } : file;
  await page.getByLabel('Choose a file').setInputFiles(files);
}

export async function openFile(page, file) {
  await chooseFile(page, file);
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Pastes text or drops a file on the page at large. */
export function hand(page, type, text) {
  return page.evaluate(
    ([type, text]) => {
      const data = new DataTransfer();
      if (type === 'paste') data.setData('text', text);
      else data.items.add(new File([text], 'games.sgf'));
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(new (type === 'paste' ? ClipboardEvent : DragEvent)(type, init));
    },
    [type, text],
  );
}

export async function place(page, points) {
  for (const name of points.split(' ')) await point(page, name).click();
}

/** The moves of all variations, as the tree lists them. */
export function expectTree(page, points) {
  const patterns = points.split(' ').map((name) => new RegExp(`(^| )${name}$`));
  return expect(tree(page).getByRole('button')).toHaveText(patterns);
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFileSync(await file.path());
}

export async function reload(page) {
  await expect(page.locator('[data-save=saved]')).toBeAttached();
  await page.reload();
  await untilReady(page);
}

export const showSettings = (page) => page.getByText('Rule, size and names').click();
