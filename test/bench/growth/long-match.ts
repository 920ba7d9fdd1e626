import { gameOf } from '../../../core/games/catalog.ts';
import { CONTROLS, slowTab } from '../support/phone.ts';
import { follow, openSitting } from '../support/sitting.ts';
import { command, download, inPage, typical } from './timings.ts';

function roll({ state }, seat) {
  const moves = gameOf('craps').rules.moves(state, seat);
  return moves.includes('roll') ? 'roll' : moves[0];
}

/** Casino craps, played until it has so many events. */
export async function longMatch({ origin, phone }, events) {
  const settings = { game: 'craps', options: { mode: 'casino' } };
  const sitting = await openSitting(origin, settings, ['Ann']);
  while (sitting.view().seq < events) await sitting.move(roll);
  const moved = await typical(() => sitting.move(roll), 101);
  sitting.leave();

  const { table } = sitting;
  const first = await table.view();
  const waits = {
    'Socket: a move': moved,
    'Socket: join': await typical(async () => (await follow(origin, first)).close()),
    'HTTP: the record': await typical(table.record),
    'Command: `verify`': await command('verify', table.url),
  };
  const tab = await slowTab(phone);
  waits['Page: open it'] = await inPage(tab, tab.open(table.url, CONTROLS));
  await tab.press(['.tab', 'Moves'], ['.moves']);
  const back = ['[aria-label="Previous move"]'];
  waits['Page: step back'] = await inPage(tab, tab.press(back, ['[role=status]', '^Move \\d']));
  waits['Page: download'] = await download(tab, ['[aria-label="Download JSON"]']);
  const shield = ['[aria-label^="Fair dice"]'];
  waits['Page: check the dice'] = await inPage(tab, tab.press(shield, ['.verdict:not(.failed)']));
  waits['Page: list the throws'] = await inPage(tab, tab.press(['summary'], ['.throws li']));
  await tab.page.close();
  return waits;
}
