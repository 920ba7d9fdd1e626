import { fetchView } from '../../../client/http.ts';
import { fetchTournament } from '../../../client/tournament.ts';
import { expectAccessible } from '../accessibility.ts';
import { button, expectStone, headline, point } from '../at-table.ts';
import { expect, PHONE } from '../harness.ts';
import {
  boards,
  create,
  download,
  enter,
  idIn,
  progress,
  standingsOn,
  tab,
  tableside,
  test,
} from './steps.ts';

/** The first player opens, the second takes White, and Black makes five. */
const GAME = 'h8 a1 i8 white a3 j8 a5 k8 a7 l8'.split(' ');
const HALFWAY = 6;
const PROGRAMS = 11;
const NARROW = { viewport: PHONE.viewport };

test('a club night: five Swiss rounds of Swap2 for fourteen, through a crash', async ({
  own,
  person,
  program,
}) => {
  test.slow();
  const { origin } = own;
  const organiser = await person();
  await organiser.goto(origin);
  await button(organiser, 'Hold a tournament').click();
  await create(organiser, 'Club night', {
    'Swiss rounds': '5',
    Opening: 'Swap2',
    'Break between rounds': '0 sec',
    'Time to show up': '30 sec',
  });
  const link = await organiser.getByRole('textbox', { name: 'To enter' }).inputValue();
  const id = idIn(organiser);
  const view = () => fetchTournament(origin, id);

  // Where two programs meet they stop halfway, so that a round ends only when the test lets it.
  const holds = new Map();
  const holdAt = (table) => holds.getOrInsert(table, Promise.withResolvers());
  async function choose({ id: table, match, seats }) {
    const isHeld = match.ply === HALFWAY && seats.every(({ name }) => name.startsWith('Member'));
    if (isHeld) await holdAt(table).promise;
    return GAME[match.ply];
  }
  for (let number = 1; number <= PROGRAMS; number++) {
    await program(origin, { id, invite: link.split('#')[1] }, `Member ${number}`, choose);
  }
  const phones = { Ann: await person(NARROW), Misha: await person(NARROW) };
  for (const [name, page] of Object.entries(phones)) {
    await page.goto(link);
    await enter(page, name);
  }

  const audience = await person();
  const sockets = [];
  audience.on('websocket', (socket) => sockets.push(socket));
  await audience.goto(link.split('#')[0]);
  await expect(progress(audience)).toContainText('13 entrants');
  await expect(button(audience, 'Enter the tournament')).toHaveCount(0);

  /** Waits until the page has taken itself to its board, and plays there up to a number of moves. */
  async function play(name, page, round, upTo) {
    const { entrants, pairings } = await view();
    const entrant = entrants.findIndex((one) => one.name === name);
    const mine = pairings.find((one) => one.round === round && one.entrants.includes(entrant));
    const isPresent = (number) => entrants[number].name !== 'Misha' || 'Misha' in phones;
    if (!mine.table) return;
    await expect(page).toHaveURL(`${origin}/t/${mine.table}`);
    if (!mine.entrants.every(isPresent)) return;
    const seat = mine.entrants.indexOf(entrant);
    const { match } = (await fetchView(origin, mine.table)).view;
    for (let ply = match.ply; ply < upTo; ply++) {
      const isBlacks = ply < 3 || (ply > 4 && ply % 2 === 1);
      if (isBlacks !== (seat === 0)) continue;
      if (GAME[ply] === 'white') {
        await button(page, 'Take White').click();
        continue;
      }
      // The move before this one has to be on the board, or the click would be out of turn.
      if (ply > 4) await expectStone(page, GAME[ply - 1], '');
      await expect(page.locator('.seat.mine.to-move')).toBeVisible();
      await expect(page.locator('.gomoku-choice')).toHaveCount(0);
      await point(page, GAME[ply]).click();
      await expect
        .poll(async () => (await fetchView(origin, mine.table)).view.match.ply)
        .toBeGreaterThan(ply);
    }
  }
  const allPlay = (round, upTo = GAME.length) =>
    Promise.all(Object.entries(phones).map(([name, page]) => play(name, page, round, upTo)));

  async function endRound(round) {
    for (const { table } of (await view()).pairings) holdAt(table).resolve();
    await expect(progress(audience)).toContainText(
      round < 5 ? `Round ${round + 1} of 5` : 'is over',
    );
  }

  await test.step('round 1: all are taken to their boards and back, and one comes late', async () => {
    await button(organiser, 'Start the tournament').click();
    await expect(boards(audience)).toHaveCount(6);
    await allPlay(1);
    phones.Lena = await person(NARROW);
    await phones.Lena.goto(link);
    await expect(phones.Lena.getByText('You get half a point')).toBeVisible();
    await enter(phones.Lena, 'Lena');
    for (const page of Object.values(phones)) await expect(progress(page)).toContainText('Round 1');
    await expect(boards(audience).getByRole('timer').first()).toBeVisible();
    expect(sockets).toHaveLength(1);
  });

  await test.step('round 2: one is away, and one changes phones', async () => {
    const { Misha: misha, Ann: oldPhone } = phones;
    await misha.goto('about:blank');
    delete phones.Misha;
    await button(oldPhone, 'Continue on another device').click();
    const privateLink = await oldPhone.getByRole('textbox', { name: 'Private link' }).inputValue();
    await oldPhone.close();
    await endRound(1);

    phones.Ann = await person(NARROW);
    await phones.Ann.goto(privateLink);
    await allPlay(2);
    await expect(boards(audience)).toHaveCount(7);
    await expectAccessible(audience);
    await tab(organiser, 'Standings').check();
    await expect(organiser.getByRole('row', { name: /Misha absent/ })).toBeVisible({
      timeout: 45_000,
    });
    await misha.goto(link);
    await expect(misha.getByText('You missed a game')).toBeVisible();
    await button(misha, 'I am back').click();
    await expect(button(misha, 'Sit out')).toBeVisible();
    phones.Misha = misha;
    await endRound(2);
  });

  await test.step('round 3: the server is killed while every game is under way', async () => {
    await allPlay(3, HALFWAY);
    await own.kill();
    await expect(progress(audience)).toContainText('Reconnecting');
    await expect(headline(phones.Ann)).toContainText('Reconnecting');
    await own.restart();
    await expect(progress(audience)).toContainText('7 tables playing');
    for (const page of Object.values(phones))
      await expect(headline(page)).not.toContainText('onnecting');
    await allPlay(3);
    await endRound(3);
  });

  for (const round of [4, 5]) {
    await allPlay(round);
    await endRound(round);
  }

  const { pairings, standings, entrants } = await view();
  const reasons = Object.groupBy(pairings, ({ result }) => result.reason);
  expect(Object.keys(reasons).sort()).toEqual(['bye', 'five', 'no-show']);
  expect([reasons.bye.length, reasons.five.length, reasons['no-show'].length]).toEqual([1, 33, 1]);
  expect(standings.reduce((total, { points }) => total + points, 0)).toBe(35.5);

  await expect(phones.Ann.getByRole('list', { name: 'Podium' })).toBeVisible();
  const shown = (await standingsOn(organiser)).map(([rank, name, ...scores]) => [
    Number(rank),
    name.replace(' entered late', ''),
    ...scores.slice(0, 3).map((text) => Number(text.replace('½', '.5'))),
  ]);
  const rows = standings.map(({ rank, entrant, points, buchholz, sonnebornBerger }) => [
    rank,
    entrants[entrant].name,
    points,
    buchholz,
    sonnebornBerger,
  ]);
  expect(shown).toEqual(rows);

  const file = await download(audience, 'All games');
  expect(file.name).toBe('Club-night-games.jsonl');
  const verified = tableside('verify', file.path);
  expect([verified.status, verified.lines.at(-1)]).toEqual([0, 'All 34 games verified.']);
  expect(tableside('verify', link)).toEqual(verified);
  const inspected = tableside('inspect', '--json', file.path).lines.map((line) => JSON.parse(line));
  expect(inspected.filter(({ winner }) => winner === 'black')).toHaveLength(33);

  await tab(audience, 'Results').check();
  await audience.getByLabel('Round', { exact: true }).selectOption('Round 3');
  await audience.getByRole('link', { name: /^Replay.*Ann/ }).click();
  await expectStone(audience, 'l8', 'black');
});
