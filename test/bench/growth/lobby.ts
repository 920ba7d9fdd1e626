import { setTimeout as sleep } from 'node:timers/promises';
import { apiAt } from '../../support/api.ts';
import { slowTab } from '../support/phone.ts';
import { GAMES, pick } from '../support/sitting.ts';
import { inPage, typical } from './timings.ts';

const LISTED_WITHIN_MS = 2500;

/** So many listed tables, each with a match under way. */
export async function lobbyOf({ origin, phone }, count) {
  const api = apiAt(origin);
  for (let made = 0; made < count; made++) {
    await api.table({ ...pick(GAMES).settings, seats: 2, listed: true }, ['Ann', 'Bob']);
  }
  await sleep(LISTED_WITHIN_MS);
  const waits = { 'HTTP: the lobby': await typical(() => api.must('GET', '/lobby')) };
  const tab = await slowTab(phone);
  waits['Page: home, with its boards'] = await inPage(tab, tab.open(origin, ['.live-now .stage']));
  waits['Page: TV'] = await inPage(tab, tab.open(`${origin}/tv`, ['.stage']));
  await tab.page.close();
  return waits;
}
