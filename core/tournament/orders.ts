import { gameOf } from '../games/catalog.ts';
import { meetingRegion, type Region } from '../regions.ts';
import type { TableOrder } from '../room/tournament-link.ts';
import type { ArrangedPlayer } from '../table/arranged.ts';
import { levelsFrom } from './formats.ts';
import { type State, tablesOf } from './state.ts';
import type { Pairing } from './view.ts';

/** Nobody is shown a round until all its tables are made, so the first of them wait longer. */
const MS_TO_MAKE_A_TABLE = 20;
/** Time to reach the board, and a countdown. */
const RACE_OPENS_AFTER_MS = 6000;

/** How the table of a pairing is to be now. */
export function orderFor(state: State, pairing: Pairing): TableOrder {
  const { head, roster, rounds } = state;
  const { seats: _, throws, ...table } = head.table;
  const round = rounds[pairing.round - 1];
  const shownAt = (round?.pairedAt ?? 0) + MS_TO_MAKE_A_TABLE * tablesOf(round).length;
  const isRace = head.format === 'race';
  const options = isRace
    ? levelsFrom(gameOf(table.game).rules, table.options)[pairing.round - 1]
    : table.options;
  const seated = pairing.entrants.map((number) => ({
    ...roster.entrants[number],
    hash: roster.hashes[number],
  }));
  return {
    tournament: head.id,
    table: { ...table, options: options as Record<string, unknown> },
    players: seated.map(
      ({ name = '', bot = '', hash }): ArrangedPlayer => (hash ? { name, hash } : { name, bot }),
    ),
    terms: {
      showUpMs: head.showUpMs,
      shownAt,
      throws,
      ...(isRace && { opensAt: shownAt + RACE_OPENS_AFTER_MS }),
    },
    removed: seated.flatMap(({ status }, seat) => (status === 'removed' ? seat : [])),
    isOver: head.isFinished || pairing.result !== null,
  };
}

/** Where a pairing's table is to be made. Without one it is beside the tournament, which suits a club. */
export function regionFor({ head, roster }: State, { entrants }: Pairing): Region | undefined {
  const regions = entrants.flatMap((number) => roster.regions[number] ?? []);
  return regions.every((region) => region === head.region) ? undefined : meetingRegion(regions);
}

/** The tables that must be told of a change. */
export function tablesAffected(before: State, after: State): string[] {
  const [old, latest] = [before.rounds.at(-1), after.rounds.at(-1)];
  if (after.rounds.length > before.rounds.length) return tablesOf(latest);
  const isChanged = (number: number): boolean => {
    const [was, is] = [before.roster.entrants[number], after.roster.entrants[number]];
    return was?.name !== is?.name || (was?.status === 'removed') !== (is?.status === 'removed');
  };
  const awaited = new Set(latest?.awaited);
  return (latest?.pairings ?? []).flatMap(({ table, entrants, result }, index) => {
    if (table === null) return [];
    const wasOver = before.head.isFinished || old?.pairings[index]?.result;
    const isStopped = awaited.has(table) && !wasOver && (after.head.isFinished || result);
    return isStopped || entrants.some(isChanged) ? table : [];
  });
}
