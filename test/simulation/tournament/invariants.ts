import { deepStrictEqual, equal, ok } from 'node:assert/strict';
import { gameOf } from '../../../core/games/catalog.ts';
import { verifyRecord } from '../../../core/records/verify.ts';
import { sum } from '../../../core/sum.ts';
import { hashToken } from '../../../core/table/secrets.ts';
import { viewOf } from '../../../core/tournament/topics.ts';

const PLANNED = /^(The disk is full|A call was lost)$/;
const asStored = (value) => JSON.parse(JSON.stringify(value));

/** What was once shown stands, unless the organiser corrects it. Returns the later view. */
export function checkProgress(before, after) {
  for (const [index, { result, ...pairing }] of before.pairings.entries()) {
    const { result: later, ...same } = after.pairings[index];
    deepStrictEqual(same, pairing, 'A pairing has changed');
    if (result && !later.corrected) deepStrictEqual(later, result, 'A result has changed');
  }
  for (const round of Object.values(Object.groupBy(after.pairings, (one) => one.round))) {
    const seated = round.flatMap(({ entrants }) => entrants);
    equal(new Set(seated).size, seated.length, 'Somebody is at two tables');
  }
  return after;
}

/** Compares the finished tournament with what its tables have stored. */
export function checkEnd(set, wall) {
  const { now, throws, ...view } = asStored(set.view());
  deepStrictEqual(
    set.faults.errors.filter(({ message }) => !PLANNED.test(message)),
    [],
  );
  equal(view.status, 'finished', 'The tournament is stuck');

  const thrown = {};
  for (const [id, table] of set.tables) {
    const { room } = table.live;
    const pairing = view.pairings.find((one) => one.table === id);
    if (!room.view) {
      ok(!pairing || pairing.result?.corrected || !pairing.result, 'A table is missing');
      continue;
    }
    equal(room.view.status, 'finished', 'A table plays on');
    if (!pairing) {
      const { isOpen, pairings } = set.tournament.live.director.state.rounds.at(-1);
      ok(!isOpen && pairings.some((one) => one.table === id), 'A table belongs to no pairing');
      continue;
    }
    for (const { number } of room.reader.matches().matches) {
      const record = asStored(room.reader.record(number));
      checkRecord(record);
      for (const { dice } of record.moves) {
        const faces = dice?.toSorted().join('');
        if (faces) thrown[faces] = (thrown[faces] ?? 0) + 1;
      }
    }
    if (pairing.result && !pairing.result.corrected) checkResult(view, pairing, room);
  }
  deepStrictEqual(throws, thrown, 'The throws do not add up');

  for (const { entrant, points } of view.standings) {
    const scores = view.pairings.map(
      (one) => one.result?.points[one.entrants.indexOf(entrant)] ?? 0,
    );
    const earned = sum(scores) + (view.entrants[entrant].late ? 0.5 : 0);
    ok(Math.abs(points - earned) < 1e-9, 'The points do not add up');
  }
  checkWall(set, wall, view, throws);
}

function checkRecord(record) {
  equal(verifyRecord(gameOf(record.game), record).fault, null, 'A match does not verify');
}

/** The seat that won the most matches has the most points, and the absent have none. */
function checkResult({ format }, { result }, room) {
  const { matches } = room.reader.matches();
  equal(result.matches, matches.length, 'A match was not counted');
  const { points, absent = [] } = result;
  for (const seat of absent) equal(points[seat], 0, 'Somebody scored without showing up');
  if (absent.length > 0 || format === 'race') return;
  equal(Math.round(2 * sum(points)), points.length, 'A table gave the wrong points');
  const wins = points.map(
    (_, seat) => matches.filter((match) => `${match.result.ranks[0]}` === `${seat}`).length,
  );
  const best = Math.max(...wins);
  if (wins.filter((count) => count === best).length === 1)
    equal(points[wins.indexOf(best)], 1, 'A winner did not get the point');
}

function checkWall(set, wall, view, throws) {
  deepStrictEqual(asStored(viewOf(wall.tournament)), view, 'The wall shows another tournament');
  deepStrictEqual(wall.throws, throws, 'The wall shows other throws');
  for (const { table } of view.pairings.filter((one) => one.round === view.round && one.table)) {
    const { status, state } = asStored(set.room({ table }).view ?? {});
    const shown = wall.boards[table] ?? {};
    deepStrictEqual([shown.status, shown.state], [status, state], 'The wall shows an old board');
  }
  const tokens = [set.organiser, ...set.tokens.filter(Boolean)];
  const sent = wall.frames.join();
  for (const secret of ['invite', 'ACDEFG', ...tokens, ...tokens.map(hashToken)])
    ok(!sent.includes(secret), 'A secret left the server');
}
