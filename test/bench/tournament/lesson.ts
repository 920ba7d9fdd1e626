import { openTable } from '../../../client/open.ts';
import { newToken } from '../../../client/random.ts';
import { until } from '../../../client/turns.ts';
import { apiAt } from '../../support/api.ts';
import { tournamentAt } from '../../support/tournament.ts';
import { billOf, columnsOf } from '../cost/meter.ts';
import { GAMES } from '../support/sitting.ts';
import { follow } from './follow.ts';

const PUPILS = 30;
const PACE_MS = 2000;
/** The meter's clock runs fast, so these are long enough never to decide anything. */
const PATIENT = { manual: true, showUpMs: 3_600_000 };
const CLOCK = { initialMs: 3_600_000, incrementMs: 0 };
const PIG = { rounds: 2, table: { game: 'pig', options: { target: 50 }, seats: 5, clock: CLOCK } };
const RACE = { format: 'race', rounds: 2, table: { game: 'frogs', clock: CLOCK } };

/** Two rounds of Pig at tables of five and two levels of frogs, with the wall on a projector. */
export async function costOfLesson(server) {
  const { origin } = server;
  const api = apiAt(origin);
  const teacher = newToken();
  const tokens = Array.from({ length: PUPILS }, newToken);
  const played = { moves: 0, waitedMs: 0, socketMs: 0 };

  async function playTable({ table, entrants }, choose) {
    const pages = [];
    for (const entrant of entrants) {
      await (await fetch(`${origin}/t/${table}`)).text();
      pages.push(await openTable(`${origin}/t/${table}`, { tokens: [tokens[entrant]] }));
    }
    let view = pages.at(-1).standing().view;
    while (view.status === 'playing') {
      await server.pass(PACE_MS);
      for (const seat of view.turn) {
        const page = pages[seat];
        await until(page, (now) => now.view.seq >= view.seq);
        const startedAt = performance.now();
        const answer = await page.move(seat, choose(page.standing().view, seat));
        played.waitedMs += performance.now() - startedAt;
        if (!answer.error) played.moves++;
        view = page.standing().view;
      }
      played.socketMs += pages.length * PACE_MS;
    }
    for (const page of pages) page.close();
  }

  async function run(event, { rounds, table }) {
    const { choose } = GAMES.find(({ settings }) => settings.game === table.game);
    const projector = follow(origin, event, ['tournament', 'you', 'boards', 'throws'], [teacher]);
    for (let round = 1; round <= rounds; round++) {
      // Each pupil's page opens the tournament's socket anew between rounds.
      const pages = tokens.map((token) => follow(origin, event, ['tournament', 'you'], [token]));
      await Promise.all(pages.map((page) => page.until(({ you }) => you)));
      await event.command({ type: 'start' });
      await server.pass(10_000);
      await Promise.all((await event.running()).map((pairing) => playTable(pairing, choose)));
      await Promise.all(pages.map((page) => page.until(({ you }) => !you.role.table)));
      for (const page of pages) page.close();
    }
    projector.close();
  }

  const used = await server.during(async () => {
    const pig = await tournamentAt(api, { ...PIG, ...PATIENT }, [], teacher);
    for (const [number, token] of tokens.entries()) {
      await (await fetch(origin)).text();
      await api.must('GET', `/codes/${pig.code}`);
      await pig.enter(`Pupil ${number}`, token);
    }
    await run(pig, PIG);
    await run(await tournamentAt(api, { ...RACE, ...PATIENT, from: pig.id }, [], teacher), RACE);
    await server.pass(10_000);
  });
  // A pupil at a table has the tournament's socket open too.
  const bill = billOf(used, { ...played, socketMs: 2 * played.socketMs });
  return { Moves: played.moves, ...columnsOf(bill) };
}
