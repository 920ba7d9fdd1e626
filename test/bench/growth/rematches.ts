import { apiAt } from '../../support/api.ts';
import { slowTab } from '../support/phone.ts';
import { anyMove, openSitting } from '../support/sitting.ts';
import { command, download, inPage, typical } from './timings.ts';

const MOVES_A_MATCH = 20;

/** A Gomoku table with so many finished matches. */
export async function rematches({ origin, phone }, count) {
  const sitting = await openSitting(origin, { game: 'gomoku' });
  const { table } = sitting;
  const [ann, bob] = table.tokens;
  const isPlaying = () => sitting.view().status === 'playing';
  for (let match = 1; match <= count; match++) {
    while (isPlaying() && sitting.view().match.ply < MOVES_A_MATCH) await sitting.move(anyMove);
    if (isPlaying()) await table.command(ann, { type: 'resign', match });
    await table.command(ann, { type: 'offer', kind: 'rematch', match });
    await table.command(bob, { type: 'accept', offer: (await table.view()).offer.id });
    await sitting.caughtUp((await table.view()).seq);
  }
  const { must } = apiAt(origin);
  const oldest = `${table.url}?match=1`;
  const waits = {
    'Socket: a move': await typical(() => sitting.move(anyMove)),
    'HTTP: a page of matches': await typical(() => must('GET', `${table.path}/matches`)),
    'HTTP: the first match': await typical(() => must('GET', `${table.path}/record?match=1`)),
    'Command: `verify` the first': await command('verify', oldest),
  };
  sitting.leave();

  const tab = await slowTab(phone);
  waits['Page: open the first'] = await inPage(
    tab,
    tab.open(oldest, ['[role=status]', '^Move \\d']),
  );
  const [all, save] = [['[aria-label="Download all matches"]'], ['button', 'Save the ZIP']];
  waits['Page: fetch them all'] = await inPage(tab, tab.press(all, save));
  waits['Page: save the ZIP'] = await download(tab, save);
  await tab.page.close();
  return waits;
}
