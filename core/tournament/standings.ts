import { sum } from '../sum.ts';
import { DECIDED_BY } from './columns.ts';
import { scoreAgainst } from './scoring.ts';
import type { Entrant, Format, Pairing, Standing } from './view.ts';

export const LATE_ENTRY_POINTS = 0.5;
/** Shares of up to seven opponents are whole in this unit, so that equal sums compare as equal. */
const UNIT = 840 ** 2;

type Row = Omit<Standing, 'rank'>;

/** One opponent in one round. At a larger table the others together weigh as one. */
interface Encounter {
  readonly opponent: number;
  readonly score: number;
  readonly weight: number;
}

interface Tally {
  points: number;
  totalMs: number;
  reached: number;
  isCorrected: boolean;
  readonly encounters: Encounter[];
}

export function standingsOf(
  format: Format,
  entrants: readonly Entrant[],
  pairings: readonly Pairing[],
): Standing[] {
  const rows = rowsOf(format, talliesOf(entrants, pairings))
    .filter(({ entrant }) => entrants[entrant]?.status !== 'removed')
    .map((row) => ({ row, criteria: criteriaOf(format, row) }));
  const compare = (a: (typeof rows)[number], b: (typeof rows)[number]): number =>
    a.criteria.reduce((order, value, i) => order || (b.criteria[i] ?? 0) - value, 0);
  let rank = 0;
  return rows.sort(compare).map((one, index) => {
    const above = rows[index - 1];
    if (!above || compare(above, one) !== 0) rank = index + 1;
    const { entrant, ...rest } = one.row;
    return { entrant, rank, ...rest };
  });
}

/** What decides a row's rank, in order. More is better, so a time is negated. */
function criteriaOf(format: Format, row: Row): number[] {
  return DECIDED_BY[format].map((column) => (row[column] ?? 0) * (column === 'totalMs' ? -1 : 1));
}

/** Who goes through from a knockout's tie. After nothing but draws, it is the higher seed. */
export function survivorOf({ entrants, result }: Pairing): number | undefined {
  const best = Math.max(0, ...(result?.points ?? []));
  const leaders = entrants.filter((_, seat) => result?.points[seat] === best);
  return best > 0 ? Math.min(...leaders) : undefined;
}

function talliesOf(entrants: readonly Entrant[], pairings: readonly Pairing[]): Tally[] {
  const tallies = entrants.map(
    ({ late }): Tally => ({
      points: late ? LATE_ENTRY_POINTS : 0,
      totalMs: 0,
      reached: 0,
      isCorrected: false,
      encounters: [],
    }),
  );
  for (const pairing of pairings) {
    const { round, entrants: seated, result } = pairing;
    const survivor = survivorOf(pairing);
    for (const [seat, entrant] of seated.entries()) {
      const tally = tallies[entrant];
      if (!tally) continue;
      tally.reached = round + Number(entrant === survivor);
      if (!result) continue;
      tally.points = exact(tally.points + (result.points[seat] ?? 0));
      tally.totalMs += result.timesMs?.[seat] ?? 0;
      tally.isCorrected ||= result.corrected === true;
      const weight = 1 / (seated.length - 1);
      for (const [other, opponent] of seated.entries()) {
        if (other === seat) continue;
        tally.encounters.push({ opponent, score: scoreAgainst(result, seat, other), weight });
      }
    }
  }
  return tallies;
}

function rowsOf(format: Format, tallies: readonly Tally[]): Row[] {
  const weighed = ({ encounters }: Tally, share: (encounter: Encounter) => number): number =>
    exact(sum(encounters.map((one) => share(one) * one.weight * pointsOf(one.opponent))));
  const pointsOf = (entrant: number): number => tallies[entrant]?.points ?? 0;
  const bergers = tallies.map((tally) => weighed(tally, ({ score }) => score));

  function tieBreaks(tally: Tally, entrant: number): Partial<Row> {
    const sonnebornBerger = bergers[entrant];
    if (format === 'knockout') return { reached: tally.reached };
    if (format === 'race') return { totalMs: tally.totalMs };
    if (format === 'swiss') return { buchholz: weighed(tally, () => 1), sonnebornBerger };
    const level = tally.encounters.filter(
      ({ opponent }) =>
        pointsOf(opponent) === tally.points && bergers[opponent] === sonnebornBerger,
    );
    return { sonnebornBerger, headToHead: sum(level.map(({ score }) => score)) };
  }

  return tallies.map((tally, entrant) => ({
    entrant,
    points: tally.points,
    ...tieBreaks(tally, entrant),
    ...(tally.isCorrected && { corrected: true }),
  }));
}

function exact(value: number): number {
  return Math.round(value * UNIT) / UNIT;
}
