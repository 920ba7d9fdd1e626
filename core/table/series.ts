import type { View } from './view.ts';

/** A series that has yet to begin. */
export function seriesOf(firstTo: number | undefined): Pick<View, 'firstTo' | 'series'> {
  return firstTo ? { firstTo, series: { wins: {}, winner: null } } : {};
}

export function withSeriesWin(view: View, person: string | null): View {
  if (!view.series || person === null) return view;
  const count = (view.series.wins[person] ?? 0) + 1;
  const wins = { ...view.series.wins, [person]: count };
  return { ...view, series: { wins, winner: count === view.firstTo ? person : null } };
}

/** Whether those who played the latest match are just the people who are seated now. */
export function hasSamePlayers({ seats, match }: View): boolean {
  const ids = (people: readonly ({ person: string } | null)[]): string =>
    people
      .flatMap((one) => one?.person ?? [])
      .sort()
      .join();
  return ids(seats) === ids(match?.players ?? []);
}
