import { expect, test } from 'vitest';
import { fromFormat1 } from '../../../core/room/format-1.ts';
import { linesFor } from '../../../core/table/chat.ts';
import { personOf } from '../../../core/table/people.ts';
import { CASINO, sitting } from '../table/sitting.ts';

test('two who left the casino with equal chips keep their own chat', () => {
  const { view } = sitting({ ...CASINO, seats: 3 }, 0);
  const rows = [
    { type: 'sat', seat: 0, name: 'Host' },
    { type: 'sat', seat: 1, name: 'Cyd' },
    { type: 'started', order: [0, 1] },
    { type: 'sat', seat: 2, name: 'Dee' },
    ...[2, 1].flatMap((seat) => ['retired', 'left'].map((type) => ({ type, seat }))),
  ].map((event, index) => {
    const seq = index + 1;
    return {
      seq,
      events: JSON.stringify([{ ...event, seq, at: view.at + seq * 1000 }]),
      snapshot: null,
    };
  });
  const { chat, secrets } = fromFormat1(
    [{ seq: 0, events: '[]', snapshot: JSON.stringify(view) }, ...rows],
    {
      hostHash: 'host',
      seatHashes: ['host', null, null],
      diceSecret: 'secret',
      departed: { dee: 1000, cyd: 1000 },
      chat: [{ seat: 1, name: 'Cyd', text: 'Before Dee came', at: view.at + 3500 }],
    },
  );
  const readBy = (hash) => linesFor(chat, [personOf(secrets, hash)]).map(({ text }) => text);
  expect([readBy('cyd'), readBy('dee')]).toEqual([['Before Dee came'], []]);
});
