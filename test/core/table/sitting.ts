import { onTestFinished } from 'vitest';
import { newNonce, newToken } from '../../../client/random.ts';
import { games } from '../../../core/games/catalog.ts';
import { verifyRecord } from '../../../core/records/verify.ts';
import { stage } from '../../simulation/stage.ts';

/** A table on virtual time with `seated` players at it, driven as HTTP drives it. */
export function sitting(settings, seated = 2, seed = 1) {
  const set = stage(settings, seed);
  const { service, world, host, invite } = set;
  onTestFinished(world.restore);
  const tokens = [];

  const table = {
    ...set,
    tokens,
    get view() {
      return service.room.view;
    },
    /** Sends as a seat or as the host, naming the current match. Returns the refusal's code if any. */
    send(who, command) {
      const token = who === 'host' ? host : (tokens[who] ?? who);
      const match = table.view.match?.number ?? 0;
      const quotes = ['leave', 'resign', 'call-off', 'end', 'drop', 'offer'].includes(command.type);
      const answer = service.room.request(token, quotes ? { match, ...command } : command);
      return answer.error?.code ?? answer;
    },
    sit(token = newToken(), extra = {}) {
      const answer = table.send(token, {
        type: 'sit',
        name: `P${tokens.length}`,
        invite,
        ...extra,
      });
      if (answer.seat !== undefined) tokens[answer.seat] = token;
      return answer;
    },
    move(seat, move, extra = {}) {
      const { ticket } = table.view.seats[seat];
      return table.send(seat, { type: 'move', move, ticket, nonce: newNonce(), ...extra });
    },
    play(...moves) {
      for (const move of moves) {
        const answer = table.move(table.view.turn[0], move);
        if (typeof answer === 'string') throw new Error(`${move}: ${answer}`);
      }
    },
    answer: (seat, type) => table.send(seat, { type, offer: table.view.offer.id }),
    showUp() {
      for (const token of tokens) table.send(token, { type: 'nudge' });
    },
    /** What verifying the latest match finds wrong, if anything. */
    fault: () =>
      verifyRecord(games[settings.game], JSON.parse(JSON.stringify(service.room.reader.record())))
        .fault,
    /** At the casino: plays until a point is on, with 10 chips on the line for each of these seats. */
    reachPoint(bettors) {
      while (table.view.state.point === null) {
        for (const seat of bettors) table.move(seat, 'bet pass 10');
        while (table.view.limitAt !== null) table.play('done');
        table.play('roll');
      }
    },
    clock: (seat) => table.view.seats[seat].clock,
  };
  for (let count = 0; count < seated; count++) table.sit(newToken(), { nonce: newNonce() });
  return table;
}

export const CASINO = { game: 'craps', options: { mode: 'casino' } };

/** Black wins along row 8. */
export const FIVE = ['h8', 'a1', 'i8', 'a2', 'j8', 'a3', 'k8', 'a4', 'l8'];
