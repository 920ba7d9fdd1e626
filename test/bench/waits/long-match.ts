import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameOf } from '../../../core/games/catalog.ts';
import { replay } from '../../../core/records/replay.ts';
import { verifyRecord } from '../../../core/records/verify.ts';
import { CLI } from '../../support/server.ts';
import { median, sample } from '../support/figures.ts';
import { newFolder } from '../support/processes.ts';
import { follow, openSitting } from '../support/sitting.ts';

const craps = gameOf('craps');

function roll({ state }, seat) {
  const moves = craps.rules.moves(state, seat);
  return moves.includes('roll') ? 'roll' : moves[0];
}

function verify(record) {
  const { fault } = verifyRecord(craps, record);
  if (fault) throw new Error(fault.message);
}

/** Plays casino craps for this many throws, and times all that could grow with them. */
export async function longMatch(origin, throws) {
  const settings = { game: 'craps', options: { mode: 'casino' } };
  const sitting = await openSitting(origin, settings, ['Ann']);
  const waits = [];
  while (sitting.view().dice.thrown < throws) waits.push(await sitting.move(roll));
  sitting.leave();

  const { table } = sitting;
  const [first, record] = [await table.view(), await table.record()];
  const file = join(newFolder(), 'record.json');
  writeFileSync(file, JSON.stringify(record));
  const typical = async (task, runs = 5) => median(await sample(runs, task));
  const row = {
    Throws: throws,
    'One of the last 200 moves': median(waits.slice(-200)),
    Join: await typical(async () => (await follow(origin, first)).close(), 21),
    'Fetch the record': await typical(table.record),
    Replay: await typical(() => replay(craps.rules, record)),
    Verify: await typical(() => verify(record)),
    '`tableside verify`': await typical(
      () => execFileSync(process.execPath, [CLI, 'verify', file]),
      3,
    ),
  };
  return { row, table };
}
