import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LARGE_FILES } from '../../support/large-records.ts';
import { timed } from '../support/figures.ts';
import { slowTab } from '../support/phone.ts';
import { newFolder } from '../support/processes.ts';
import { inPage } from './timings.ts';

const BYTES_A_MOVE = 2;
const TREE = ['.study-tree button'];

/** A study tree of so many moves. */
export async function studyOf({ origin, phone }, moves) {
  const file = join(newFolder(), 'library.lib');
  writeFileSync(file, LARGE_FILES['library.lib'](moves * BYTES_A_MOVE));
  const tab = await slowTab(phone);
  await tab.open(`${origin}/study`, ['.study[aria-busy=false]']);
  await tab.page.getByRole('button', { name: 'Open' }).click();
  const chooser = await tab.page.getByLabel('Choose a file').elementHandle();
  await tab.freeze();
  const opened = timed(() => chooser.setInputFiles(file).then(() => tab.until(TREE)));
  const waits = { 'Page: open the file': await inPage(tab, opened) };
  waits['Page: a step'] = await inPage(tab, tab.press(['[aria-label="Next move"]'], TREE));
  const added = tab.press(['td[aria-label^="o15"]'], [...TREE, 'o15']);
  waits['Page: add a move'] = await inPage(tab, added);
  await tab.page.locator('[data-save=saved]').waitFor({ state: 'attached' });
  await tab.page.reload({ waitUntil: 'commit' });
  waits['Page: reload'] = await inPage(tab, tab.until(TREE));
  await tab.page.close();
  return waits;
}
