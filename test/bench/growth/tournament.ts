import { apiAt } from '../../support/api.ts';
import { tournamentAt } from '../../support/tournament.ts';
import { slowTab } from '../support/phone.ts';
import { command, inPage, once, typical } from './timings.ts';

/** A Swiss of so many entrants, in the second of its rounds. */
export async function tournamentOf({ origin, phone }, count) {
  const names = Array.from({ length: count }, (_, number) => `Player ${number}`);
  const event = await tournamentAt(apiAt(origin), { rounds: 2, manual: true }, names);
  await event.command({ type: 'start' });
  await Promise.all((await event.running()).map((pairing) => event.play(pairing)));
  while ((await event.running()).length > 0);
  const waits = {
    'HTTP: start a round': await once(() => event.command({ type: 'start' })),
    'HTTP: the standings': await typical(() => event.view()),
    'Command: `verify` all games': await command('verify', event.url),
  };

  const tab = await slowTab(phone);
  waits['Page: the wall'] = await inPage(tab, tab.open(event.url, ['.wall .stage']));
  const standings = tab.press(['label', 'Standings'], ['tbody tr:nth-child(20)']);
  waits['Page: the standings'] = await inPage(tab, standings);
  waits['Page: the projector'] = await inPage(tab, tab.open(`${event.url}/projector`, ['.stage']));
  await tab.page.close();
  return waits;
}
