import { CONTENDERS } from './contenders.ts';

const PEERS = Object.keys(CONTENDERS).filter((name) => CONTENDERS[name].wire !== 'tableside');

const MEASURES = {
  aloneMs: 'Opponent sees a move',
  watchedMs: 'Opponent sees a move, 1,000 watching',
  lastMs: 'Last of 1,000 spectators',
  watchedCpuMs: 'CPU a move, 1,000 watching',
  burstCpuMs: 'CPU a move in a burst, 1,000 watching',
  movesPerSecond: 'Moves/s over 200 tables',
  moveBytes: 'Bytes a move',
  joinBytes: 'Bytes of a late join',
};

/** `medianOf(contender, measure)` is a median over the rounds. `own` has no counterpart in a peer. */
export function targets(medianOf, own) {
  function ratio(measure, peers, against = CONTENDERS[peers[0]].title) {
    const best = Math.min(...peers.map((peer) => medianOf(peer, measure)));
    return {
      name: `${MEASURES[measure]} ÷ ${against}`,
      value: medianOf('tableside', measure) / best,
    };
  }
  const required = (target, bound) => ({ ...target, ...bound, isRequired: true });
  const goal = (target, bound) => ({ ...target, ...bound, isRequired: false });
  const page = 'Heaviest table page';

  return [
    required(ratio('aloneMs', ['boardgameFiles']), { atMost: 0.3 }),
    required(ratio('aloneMs', ['party']), { atMost: 1.5 }),
    required(ratio('watchedMs', ['party']), { atMost: 0.25 }),
    required(ratio('watchedMs', ['colyseus', 'colyseusDefault'], 'Colyseus at its best'), {
      atMost: 0.5,
    }),
    required(ratio('lastMs', ['boardgame']), { atMost: 0.75 }),
    required(ratio('watchedCpuMs', ['boardgame']), { atMost: 0.75 }),
    required(ratio('movesPerSecond', ['boardgameFiles']), { atLeast: 2 }),
    required(ratio('moveBytes', ['boardgame']), { atMost: 0.1 }),
    required(ratio('joinBytes', ['boardgame']), { atMost: 0.1 }),
    required({ name: `${page}, kB gzipped`, value: own.pageKilobytes }, { atMost: 50 }),
    required({ name: 'Rows written a move', value: own.rowsPerMove }, { atMost: 1.2 }),
    required({ name: 'Free 40-move games a day', value: own.freePerDay }, { atLeast: 1500 }),

    goal(ratio('aloneMs', ['party']), { atMost: 1 }),
    goal(ratio('watchedMs', PEERS, 'the best peer'), { atMost: 0.5 }),
    goal(ratio('lastMs', ['boardgame']), { atMost: 0.5 }),
    goal(ratio('watchedCpuMs', ['boardgame']), { atMost: 0.5 }),
    goal(ratio('burstCpuMs', ['boardgame']), { atMost: 0.5 }),
    goal(ratio('movesPerSecond', ['party']), { atLeast: 1 }),
    goal(
      { name: `${page} ÷ boardgame.io's library`, value: own.pageKilobytes / own.libraryKilobytes },
      { atMost: 1 },
    ),
  ];
}

export function isMet({ value, atMost = Infinity, atLeast = 0 }) {
  return value <= atMost && value >= atLeast;
}
