import { apiAt } from '../../support/api.ts';
import { playerAt } from '../../support/player.ts';
import { PLAYABLE, slowTab } from '../support/phone.ts';
import { inPage, once, typical } from './timings.ts';

const LIST = ['.your-tables .stage'];

/** Someone who has played at so many tables in one browser, whose list is made at their next visit. */
export async function playerOf({ origin, phone }, count) {
  const api = apiAt(origin);
  const tables = [];
  while (tables.length < count) tables.push(await api.table({ game: 'gomoku' }, ['Me', 'Bob']));
  const player = playerAt(api);
  for (const table of tables) await player.add(table, table.tokens[0]);
  const waits = {
    'HTTP: the list, for the first time': await once(player.list),
    'HTTP: the list again': await typical(() => player.list(2)),
  };

  const tab = await slowTab(phone);
  await tab.open(`${origin}/lobby`, ['h1']);
  await tab.page.evaluate(
    (seats) => {
      for (const [age, [id, token]] of seats.entries()) {
        const saved = { tokens: [token], openedAt: Date.now() - age };
        localStorage.setItem(`tableside.table.${id}`, JSON.stringify(saved));
      }
    },
    tables.map(({ id, tokens }) => [id, tokens[0]]),
  );
  waits['Page: carry the seats over'] = await inPage(tab, tab.open(origin, LIST));
  await tab.page.waitForLoadState('networkidle');
  waits['Page: the list'] = await inPage(tab, tab.open(origin, LIST));
  waits['Page: one of the tables'] = await inPage(tab, tab.open(tables[0].url, PLAYABLE));
  await tab.page.close();
  return waits;
}
