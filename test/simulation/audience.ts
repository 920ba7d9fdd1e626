// Spectators who talk and a commentator who draws, and what must hold of both.
import { deepStrictEqual } from 'node:assert/strict';
import { NO_AUDIENCE } from '../../core/table/audience.ts';

const OVERHEARD = /Aside \d|"diagram":\{/;

/** Anyone may try, seated or not. The host now and then steps in. */
export function chatter({ world, service, host }, log, everyone) {
  const { connection } = world.pick(everyone);
  const token = world.pick(log.tokens);
  connection.send({ type: 'say', name: 'Ann', text: `Aside ${++log.lines}`, token });
  const marks = [{ kind: 'circle', point: `a${1 + world.below(8)}` }];
  service.run(() => {
    const { key = '' } = service.room.request(host, { type: 'commentator' });
    connection.send({ type: 'show', key, diagram: { moves: [], marks } });
    if (world.chance(0.05)) service.room.request(host, { type: 'clear-chat' });
  });
}

/** `hashes` are those of the tokens that the frame's socket was greeted with. */
export function checkOverhearing({ service: { store, room } }, log, frame, hashes = []) {
  if (!OVERHEARD.test(frame) || room.view.status === 'finished') return;
  if (JSON.parse(store.secrets).seatHashes.some((hash) => hashes.includes(hash))) {
    log.problems.push('A player overheard the audience');
  }
}

/** Audience news is not numbered, so this holds only where no frame was lost or repeated. */
export function checkAudience({ service: { room } }, everyone) {
  for (const { connection } of everyone) {
    const { audience, role } = connection.standing();
    const isKeptApart = room.view.status !== 'finished' && role.seats.some((seat) => seat !== null);
    const truth = (!isKeptApart && room.audience.snapshot()) || NO_AUDIENCE;
    deepStrictEqual(audience, truth, 'A client disagrees about the audience');
  }
}
