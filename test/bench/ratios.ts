import { CONTENDERS } from './contenders.ts';
import { goal, required } from './support/targets.ts';

const PEERS = Object.keys(CONTENDERS).filter((name) => CONTENDERS[name].wire !== 'tableside');

const MEASURES = {
  aloneMs: 'Opponent sees a move',
  watchedMs: 'Opponent sees a move, 1,000 watching',
  burstMs: 'Opponent sees a move in a burst, 1,000 watching',
  lastMs: 'Last of 1,000 spectators',
  watchedCpuMs: 'CPU a move, 1,000 watching',
  movesPerSecond: 'Moves/s over 200 tables',
  moveBytes: 'Bytes a move',
  joinBytes: 'Bytes of a late join',
};

/** The targets that compare servers. `medianOf(contender, measure)` is a median over the rounds. */
export function ratios(medianOf) {
  const nameOf = (ours, measure, against) =>
    `${CONTENDERS[ours].title}: ${MEASURES[measure]} ÷ ${against}`;

  function ratio(ours, measure, peers, against = CONTENDERS[peers[0]].title) {
    const best = Math.min(...peers.map((peer) => medianOf(peer, measure)));
    return [nameOf(ours, measure, against), medianOf(ours, measure) / best];
  }

  /** These hold with the proxy and without it. */
  function forServer(ours, slowerThanParty) {
    const watchedToAlone = [
      nameOf(ours, 'watchedMs', 'nobody watching'),
      medianOf(ours, 'watchedMs') / medianOf(ours, 'unwatchedMs'),
    ];
    const colyseus = ['colyseus', 'colyseusDefault'];
    return [
      required(...ratio(ours, 'aloneMs', ['party']), { atMost: slowerThanParty }),
      required(...ratio(ours, 'watchedMs', ['party']), { atMost: 0.25 }),
      required(...ratio(ours, 'watchedMs', colyseus, 'Colyseus at its best'), { atMost: 0.5 }),
      required(...watchedToAlone, { atMost: 1.3 }),
      required(...ratio(ours, 'burstMs', PEERS, 'the best peer'), { atMost: 0.25 }),
      required(...ratio(ours, 'movesPerSecond', ['party']), { atLeast: 0.85 }),
      required(...ratio(ours, 'moveBytes', ['boardgame']), { atMost: 0.1 }),
      required(...ratio(ours, 'joinBytes', ['boardgame']), { atMost: 0.1 }),
      goal(...ratio(ours, 'aloneMs', ['party']), { atMost: 1 }),
      goal(...ratio(ours, 'watchedMs', PEERS, 'the best peer'), { atMost: 1 }),
      goal(...ratio(ours, 'movesPerSecond', ['party']), { atLeast: 1 }),
    ];
  }

  return [
    ...forServer('tableside', 1.8),
    ...['lastMs', 'watchedCpuMs'].flatMap((measure) => [
      required(...ratio('tableside', measure, ['boardgame']), { atMost: 0.75 }),
      goal(...ratio('tableside', measure, ['boardgame']), { atMost: 0.5 }),
    ]),
    ...forServer('withoutProxy', 1.3),
  ];
}
