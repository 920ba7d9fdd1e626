import { newNonce } from '../../../client/random.ts';
import { apiAt } from '../../support/api.ts';
import { sample, spread, timed } from '../support/figures.ts';
import { anyMove, follow, GAMES, openSitting, pick } from '../support/sitting.ts';

const MOVES = 300;
/** workerd evicts an object after ten quiet seconds. */
export const HIBERNATION_MS = 12_000;

/** Plays one match after another until there are enough moves. */
async function timeMoves(origin, { settings }, move) {
  const waits = [];
  while (waits.length < MOVES) {
    // A race begins with a countdown, so several wait for theirs together.
    const length = settings.game === 'frogs' ? 10 : 1;
    const opening = Array.from({ length }, () => openSitting(origin, settings));
    for (const sitting of await Promise.all(opening)) {
      while (waits.length < MOVES && sitting.view().status === 'playing')
        waits.push(await move(sitting));
      sitting.leave();
    }
  }
  return spread(waits);
}

async function moveByHttp({ table, view, caughtUp }, choose) {
  const seat = pick(view().turn);
  const body = { move: choose(view(), seat), ticket: view().seats[seat].ticket, nonce: newNonce() };
  const { call } = apiAt(new URL(table.url).origin);
  let answer = null;
  const ms = await timed(async () => {
    answer = await call('POST', `${table.path}/moves`, table.tokens[seat], body);
  });
  if (answer.status !== 200) throw new Error(answer.body.error.message);
  await caughtUp(answer.body.seq);
  return ms;
}

export async function movesOfEachGame(origin) {
  const rows = [];
  for (const game of GAMES) {
    rows.push({
      Game: game.title,
      Socket: await timeMoves(origin, game, (sitting) => sitting.move(game.choose)),
      HTTP: await timeMoves(origin, game, (sitting) => moveByHttp(sitting, game.choose)),
    });
  }
  return rows;
}

export async function arrivals(origin) {
  const api = apiAt(origin);
  const tables = [];
  const created = await sample(100, async () => tables.push(await api.table(pick(GAMES).settings)));
  const seated = await sample(100, (run) => tables[run].sit('Ann'));
  const paged = await sample(100, async (run) => (await fetch(tables[run].url)).text());
  const views = await Promise.all(tables.map((table) => table.view()));
  const joined = await sample(100, async (run) => (await follow(origin, views[run])).close());
  return {
    'Create a table': created,
    'Take a seat': seated,
    "Fetch a table's page": paged,
    'Open a socket and get the view': joined,
  };
}

/** Opens some matches and leaves them. The function that it returns times a move in each, by HTTP. */
export async function sleepers(origin) {
  // At the casino, the end of the betting time would wake the table first.
  const games = GAMES.filter(({ settings }) => settings.options?.mode !== 'casino');
  const sittings = await Promise.all(
    Array.from({ length: 30 }, async () => {
      const sitting = await openSitting(origin, pick(games).settings);
      sitting.leave();
      return { ...sitting, caughtUp() {} };
    }),
  );
  return async () => {
    const waits = [];
    for (const sitting of sittings) waits.push(await moveByHttp(sitting, anyMove));
    return waits;
  };
}
