import type { Head, Roster, Round, State } from './state.ts';

type Part = Head | Roster | Round;

/** Keeps a tournament as numbered parts: its head, its roster, and then its rounds. */
export interface TournamentStore {
  /** In order. None if there is no tournament. */
  load(): Part[];
  /** Replaces all of these parts, or throws. */
  save(parts: readonly (readonly [number, Part])[]): void;
  erase(): void;
}

export function loadTournament(store: TournamentStore): State | null {
  const [head, roster, ...rounds] = store.load();
  return head ? ({ head, roster, rounds } as State) : null;
}

/** Writes only the parts that have changed, since each is a row. */
export function storeTournament(store: TournamentStore, before: State | null, after: State): void {
  const list = ({ head, roster, rounds }: State): Part[] => [head, roster, ...rounds];
  const old = before ? list(before) : [];
  store.save([...list(after).entries()].filter(([number, part]) => part !== old[number]));
}
