import { CONTENDERS } from './contenders.ts';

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

/** `medianOf(contender, measure)` is a median over the rounds. `own` has no counterpart in a peer. */
export function targets(medianOf, own) {
  function ratio(ours, measure, peers, against = CONTENDERS[peers[0]].title) {
    const best = Math.min(...peers.map((peer) => medianOf(peer, measure)));
    return {
      name: `${MEASURES[measure]} ÷ ${against}`,
      value: medianOf(ours, measure) / best,
      server: CONTENDERS[ours].title,
    };
  }
  const required = (target, bound) => ({ ...target, ...bound, isRequired: true });
  const goal = (target, bound) => ({ ...target, ...bound, isRequired: false });

  /** These hold with the proxy and without it. */
  function forServer(ours, slowerThanParty) {
    const watchedToAlone = {
      name: `${MEASURES.watchedMs} ÷ nobody watching`,
      value: medianOf(ours, 'watchedMs') / medianOf(ours, 'unwatchedMs'),
      server: CONTENDERS[ours].title,
    };
    const colyseus = ['colyseus', 'colyseusDefault'];
    return [
      required(ratio(ours, 'aloneMs', ['party']), { atMost: slowerThanParty }),
      required(ratio(ours, 'watchedMs', ['party']), { atMost: 0.25 }),
      required(ratio(ours, 'watchedMs', colyseus, 'Colyseus at its best'), { atMost: 0.5 }),
      required(watchedToAlone, { atMost: 1.3 }),
      required(ratio(ours, 'burstMs', PEERS, 'the best peer'), { atMost: 0.25 }),
      required(ratio(ours, 'movesPerSecond', ['party']), { atLeast: 0.85 }),
      required(ratio(ours, 'moveBytes', ['boardgame']), { atMost: 0.1 }),
      required(ratio(ours, 'joinBytes', ['boardgame']), { atMost: 0.1 }),
      goal(ratio(ours, 'aloneMs', ['party']), { atMost: 1 }),
      goal(ratio(ours, 'watchedMs', PEERS, 'the best peer'), { atMost: 1 }),
      goal(ratio(ours, 'movesPerSecond', ['party']), { atLeast: 1 }),
    ];
  }

  return [
    ...forServer('tableside', 1.8),
    ...['lastMs', 'watchedCpuMs'].flatMap((measure) => [
      required(ratio('tableside', measure, ['boardgame']), { atMost: 0.75 }),
      goal(ratio('tableside', measure, ['boardgame']), { atMost: 0.5 }),
    ]),
    ...forServer('withoutProxy', 1.3),
    required({ name: 'Heaviest table page, kB gzipped', value: own.pageKilobytes }, { atMost: 50 }),
    required({ name: 'Rows written a move', value: own.rowsPerMove }, { atMost: 1.2 }),
    required({ name: 'Free 40-move games a day', value: own.freePerDay }, { atLeast: 1500 }),
  ];
}

export function isMet({ value, atMost = Infinity, atLeast = 0 }) {
  return value <= atMost && value >= atLeast;
}
