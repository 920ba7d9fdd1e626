import type { View } from '../table/view.ts';

/** How many open tables, or live ones, make a page. */
export const LOBBY_PAGE_SIZE = 24;

/** A table as strangers are shown it. */
export interface Listing {
  readonly view: View;
  readonly watching: number;
}

/** A table that has a free seat and someone waiting is open. It can be live as well. */
export type ListKind = 'open' | 'live';

/** The answer to `GET /api/lobby`: a page of each list together, the most watched first. */
export interface LobbyPage {
  readonly tables: readonly Listing[];
  /** How many there are on all pages. */
  readonly counts: Readonly<Record<ListKind, number>>;
  /** The id of the liveliest match. */
  readonly tv: string | null;
  /** The following page, if there is one. */
  readonly next?: number;
  readonly now: number;
}

/** The entry `index` of each of the lobby's topics. The others are listings, by table. */
export interface LobbyIndex extends Readonly<Record<ListKind, readonly string[]>> {
  readonly counts: LobbyPage['counts'];
}

/** The last form is a list, a game or `all`, and a page from 1. */
export type LobbyTopic = 'home' | 'tv' | `${ListKind}/${string}/${number}`;

/** The view with each name in it replaced. */
export function withNames(view: View, replace: (name: string) => string): View {
  const rename = <One extends { readonly name: string }>(one: One): One => ({
    ...one,
    name: replace(one.name),
  });
  const { seats, match } = view;
  return {
    ...view,
    seats: seats.map((player) => player && rename(player)),
    match: match && {
      ...match,
      players: match.players.map(rename),
      names: match.names.map((name) => name && replace(name)),
    },
  };
}
