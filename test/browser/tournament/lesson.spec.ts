import { fetchRecord, fetchView } from '../../../client/http.ts';
import { findTournament } from '../../../client/tournament.ts';
import { levelOf } from '../../../core/games/frogs/levels.ts';
import { hintFor } from '../../../core/games/frogs/solver.ts';
import { expectAccessible } from '../accessibility.ts';
import { button, headline } from '../at-table.ts';
import { expect, PHONE } from '../harness.ts';
import {
  boards,
  create,
  download,
  enter,
  idIn,
  progress,
  tab,
  tableside,
  test,
  viewOf,
} from './steps.ts';

const PROGRAMS = 28;
const NAMES = ['Ann', '=1+1'];

function bestMove({ game, state }, seat) {
  if (game === 'pig') return state.turn.rolls.length < 4 ? 'roll' : 'hold';
  const pond = state.ponds.find((one) => one.seat === seat);
  return `${hintFor(levelOf(state.level).row, pond).from + 1}`;
}

/** Taps the best move whenever the pupil has one, until their part is over or `isEnough` holds. */
async function play(page, name, isEnough = () => false) {
  const { origin } = new URL(page.url());
  const id = idIn(page);
  const read = async () => (await fetchView(origin, id)).view;
  for (;;) {
    const view = await read();
    const seat = view.seats.findIndex((player) => player.name === name);
    const hasSolved = view.game === 'frogs' && !view.turn.includes(seat);
    if (view.result || hasSolved || isEnough(view)) return;
    if (!view.turn.includes(seat)) {
      await expect.poll(async () => (await read()).seq).toBeGreaterThan(view.seq);
      continue;
    }
    const move = bestMove(view, seat);
    const label = view.game === 'pig' ? new RegExp(`^${move}`, 'i') : `Stone ${move}:`;
    await page.getByRole('button', { name: label }).tap();
    await expect
      .poll(async () => (await read()).seats[seat].ticket)
      .not.toBe(view.seats[seat].ticket);
  }
}

test('a lesson: thirty type a code, play Pig through a crash, and go on to a frog race', async ({
  own,
  person,
  program,
}) => {
  test.slow();
  const { origin } = own;
  const projector = await person({ viewport: { width: 1280, height: 720 } });
  await projector.goto(origin);
  await button(projector, 'Hold a tournament').click();
  const pig = { Game: 'Pig', 'Swiss rounds': '1', 'Players at a table': '5' };
  await create(projector, 'Class 7B', pig, () => tab(projector, '30').check());
  await projector.getByRole('link', { name: 'Projector' }).click();
  await expect(projector.getByRole('img', { name: 'QR code' })).toBeInViewport({ ratio: 1 });
  const code = await projector.locator('.entry-code').innerText();

  // Four moves cannot make thirty points, so every table is under way when the server is killed.
  const afterCrash = Promise.withResolvers();
  const isMidRound = ({ game, match }) => game === 'pig' && match.ply >= 4;
  async function choose(view, seat) {
    if (isMidRound(view)) await afterCrash.promise;
    return bestMove(view, seat);
  }
  const phones = [];
  for (const name of NAMES) {
    const page = await person(PHONE);
    await page.goto(origin);
    await page.getByRole('textbox', { name: 'Tournament code' }).fill(` ${code.toLowerCase()}`);
    await page.keyboard.press('Enter');
    await enter(page, name);
    phones.push(page);
  }
  for (let number = 1; number <= PROGRAMS; number++) {
    await program(origin, await findTournament(origin, code), `Pupil ${number}`, choose);
  }
  await expect(progress(projector)).toContainText('30 entrants');
  await expect(projector.getByText(`Pupil ${PROGRAMS}`)).toBeInViewport();

  async function start(tables) {
    await button(projector, 'Start the tournament').click();
    for (const page of phones) await expect(page).toHaveURL(/\/t\//);
    await expect(boards(projector)).toHaveCount(tables);
    for (const board of await boards(projector).all())
      await expect(board).toBeInViewport({ ratio: 1 });
  }
  const allPlay = (isEnough) =>
    Promise.all(phones.map((page, index) => play(page, NAMES[index], isEnough)));

  await start(6);
  await allPlay(isMidRound);
  await expect(projector.getByRole('img', { name: /^Faces/ })).toBeInViewport({ ratio: 1 });
  await own.kill();
  await expect(progress(projector)).toContainText('Reconnecting');
  await own.restart();
  await expect(progress(projector)).toContainText('6 tables playing');
  for (const page of phones) await expect(headline(page)).not.toContainText('onnecting');
  await expectAccessible(projector);
  afterCrash.resolve();
  await allPlay();

  await expect(projector.getByRole('list', { name: 'Podium' })).toBeVisible();
  const { pairings, standings } = await viewOf(projector);
  expect(pairings.map(({ entrants }) => entrants.length)).toEqual([5, 5, 5, 5, 5, 5]);
  expect(standings.reduce((total, { points }) => total + points, 0)).toBe(15);
  const records = await Promise.all(pairings.map(({ table }) => fetchRecord(origin, table)));
  const faces = records.flatMap(({ moves }) => moves.flatMap(({ dice = [] }) => dice));
  const expected = (faces.length / 6).toFixed(1);
  const bars = [1, 2, 3, 4, 5, 6].map(
    (face) =>
      `${face}: ${faces.filter((one) => one === face).length} thrown, ${expected} expected.`,
  );
  await expect(projector.getByRole('img', { name: /^Faces/ })).toHaveAccessibleName(
    `Faces. ${bars.join(' ')}`,
  );

  const [ann] = phones;
  await expect(progress(ann)).toContainText('is over');
  const throws = (await download(ann, 'Throws (CSV)')).text.trimEnd().split('\n');
  expect(throws.slice(1).map((row) => Number(row.at(-1)))).toEqual(faces);
  expect((await download(ann, 'Standings (CSV)')).text).toContain(",'=1+1,");
  const verified = tableside('verify', (await download(ann, 'All games')).path);
  expect(verified.lines.at(-1)).toBe('All 6 games verified.');

  await button(projector, 'Hold another event').click();
  await create(projector, 'Frog race', { Game: 'Frogs', Levels: '1' });
  await expect(projector).toHaveURL(/\/projector$/);
  await expect(progress(projector)).toContainText('30 entrants');
  for (const page of phones)
    await expect(page.getByRole('heading', { name: 'Frog race' })).toBeVisible();
  await start(4);
  for (const page of phones) {
    await expect(page.locator('.frogs-main')).toBeVisible();
    await expect(page.locator('.frogs-countdown')).toHaveCount(0);
  }
  await allPlay();
  await expect(projector.getByRole('list', { name: 'Podium' })).toBeVisible();
  const race = await viewOf(projector);
  expect(race.standings.map(({ points }) => points)).toEqual(Array(30).fill(1));
  const times = race.standings.map(({ totalMs }) => totalMs);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  await expect(projector.locator('[data-place="1"]')).toContainText(
    race.entrants[race.standings[0].entrant].name,
  );
});
