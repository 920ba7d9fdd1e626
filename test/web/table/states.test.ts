import { expect, test } from 'vitest';
import { gameOf } from '../../../core/games/catalog.ts';
import { replay } from '../../../core/records/replay.ts';
import { addCheckpoints, stateAt } from '../../../web/table/records/states.ts';
import { CASINO, sitting } from '../../core/table/sitting.ts';

const { rules } = gameOf('craps');
/** Somebody sits down or leaves on either side of a checkpoint, and right on two. */
const CHANGES = [0, 499, 500, 501, 1000, 1100];

test('every state is that of a replay from the start, with checkpoints or without', async () => {
  const table = sitting({ ...CASINO, seats: 3 }, 2);
  table.send('host', { type: 'start' });
  for (const ply of CHANGES) {
    while (table.view.match.ply < ply) {
      const [seat] = table.view.turn;
      const moves = rules.moves(table.view.state, seat);
      table.play(['done', 'roll'].find((move) => moves.includes(move)) ?? moves[0]);
    }
    if (table.view.seats[2]) table.send(2, { type: 'leave' });
    else table.sit();
  }
  const record = table.service.room.reader.record();
  expect(record.changes.map(({ ply }) => ply)).toEqual(expect.arrayContaining(CHANGES));
  const expected = replay(rules, record);
  const states = () => expected.map((_, ply) => stateAt(rules, record, ply));
  expect(states()).toEqual(expected);
  await addCheckpoints(rules, record);
  expect(states()).toEqual(expected);
});
