// A tournament on paper: pairing and scoring, with made-up results and no tables.
import { pairRound } from '../../../core/tournament/pairing/pair-round.ts';
import { withPoints } from '../../../core/tournament/scoring.ts';
import { standingsOf } from '../../../core/tournament/standings.ts';

export function onPaper(format, count, seats = 2) {
  const entrants = Array.from({ length: count }, (_, n) => ({ name: `P${n}`, status: 'active' }));
  const pairings = [];
  const paper = {
    entrants,
    pairings,
    pair: () => pairRound({ format, table: { seats }, entrants, pairings }),
    standings: () => standingsOf(format, entrants, pairings),
    /** The active entrants' standings. */
    field: () => paper.standings().filter(({ entrant }) => entrants[entrant].status === 'active'),
    /** Adds a round. `strength` gives each entrant a number, and the higher beats the lower. */
    play(tables, strength) {
      const round = (pairings.at(-1)?.round ?? 0) + 1;
      for (const [board, seated] of tables.entries()) {
        const values = seated.map((entrant) => strength(entrant));
        const ranks = [...new Set(values)]
          .sort((a, b) => b - a)
          .map((value) => [...values.keys()].filter((seat) => values[seat] === value));
        const result = withPoints(format, { ranks, reason: 'played', matches: 1 });
        pairings.push({ round, board, table: null, entrants: seated, result });
      }
    },
    /** For each of the entrant's tables so far, whether they started. */
    starts: (entrant) =>
      pairings
        .filter((one) => one.entrants.length > 1 && one.entrants.includes(entrant))
        .map((one) => one.entrants[0] === entrant),
    meetings: (a, b) =>
      pairings.filter((one) => one.entrants.includes(a) && one.entrants.includes(b)).length,
  };
  return paper;
}

/** Whether the latest of these is the third alike, or takes the count more than two apart. */
export function endsUnfairly(starts) {
  const last = starts.at(-1);
  const alike = starts.filter((one) => one === last).length;
  return (starts.at(-2) === last && starts.at(-3) === last) || 2 * alike - starts.length > 2;
}

/** Every way to seat these at tables of those sizes. */
export function* seatings(entrants, sizes) {
  if (entrants.length === 0) yield [];
  const [first, ...rest] = entrants;
  for (const size of new Set(sizes)) {
    for (const others of choices(rest, size - 1)) {
      const left = rest.filter((one) => !others.includes(one));
      for (const tables of seatings(left, sizes.toSpliced(sizes.indexOf(size), 1)))
        yield [[first, ...others], ...tables];
    }
  }
}

export function* choices(items, count) {
  if (count === 0) yield [];
  else
    for (const [index, item] of items.entries())
      for (const rest of choices(items.slice(index + 1), count - 1)) yield [item, ...rest];
}
