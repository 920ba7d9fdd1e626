// Storage format 1 knew seats and no people, and kept no list of its matches. This works both out
// from its events. Who had a seat before its present holder is unknown, so each gets an id of their own.
import type { Result } from '../game.ts';
import { gameOf } from '../games/catalog.ts';
import { returning } from '../participants.ts';
import { rankResult } from '../ranking.ts';
import type { ChatLine, Said } from '../table/chat.ts';
import type { TableEvent } from '../table/events.ts';
import { evolve } from '../table/evolve.ts';
import { personOf } from '../table/people.ts';
import { hashToken, type Secrets } from '../table/secrets.ts';
import { type MatchSummary, summaryOf } from '../table/summary.ts';
import { matchOf, type View } from '../table/view.ts';

export type LogRow = {
  readonly seq: number;
  readonly events: string;
  readonly snapshot: string | null;
};

export interface Format1Secrets extends Omit<Secrets, 'salt' | 'removed'> {
  /** By token hash, the scores that players took away from the latest drop-in match. */
  readonly departed: Readonly<Record<string, number>>;
  readonly chat: readonly Omit<ChatLine, 'person'>[];
}

export interface Format2 {
  readonly secrets: Secrets;
  /** Only those that differ. */
  readonly rows: readonly LogRow[];
  readonly matches: readonly MatchSummary[];
  readonly chat: readonly Said[];
}

interface Replayed extends Pick<Format2, 'rows' | 'matches'> {
  readonly view: View;
  /** The view after each change of seats. */
  readonly seatings: readonly View[];
  /** Who left the latest match, in the order of their first leaving, which is that of `departed`. */
  readonly leavers: ReadonlySet<string>;
}

export function fromFormat1(log: readonly LogRow[], stored: Format1Secrets): Format2 {
  const { departed, chat, ...kept } = stored;
  const secrets = { ...kept, salt: hashToken(`salt ${kept.diceSecret}`), removed: [] };
  // The first pass shows which of the sittings belong to tokens that are still known.
  const known = knownPeople(replay(log, new Map()), secrets, departed);
  const { rows, matches, seatings } = replay(log, known);
  return { secrets, rows, matches, chat: chat.map((line) => withReaders(line, seatings)) };
}

function knownPeople(
  { view, leavers }: Replayed,
  secrets: Secrets,
  departed: Format1Secrets['departed'],
): Map<string, string> {
  const known = new Map<string, string>();
  view.seats.forEach((player, seat) => {
    const hash = secrets.seatHashes[seat];
    if (player && hash) known.set(player.person, personOf(secrets, hash));
  });
  const players = [...leavers].flatMap(
    (leaver) => view.match?.players.find(({ person }) => person === leaver) ?? [],
  );
  for (const [hash, chips] of Object.entries(departed)) {
    const leaver = players.find(
      ({ person, left, score }) => left && score === chips && !known.has(person),
    );
    if (leaver && !secrets.seatHashes.includes(hash))
      known.set(leaver.person, personOf(secrets, hash));
  }
  return known;
}

function replay([first, ...log]: readonly LogRow[], known: ReadonlyMap<string, string>): Replayed {
  let view: View = JSON.parse(first?.snapshot ?? '');
  const { rules } = gameOf(view.game);
  const rows: LogRow[] = [];
  const matches: MatchSummary[] = [];
  const seatings: View[] = [];
  const leavers = new Set<string>();

  function upgraded(event: TableEvent): TableEvent {
    if (event.type === 'sat') {
      const earlier = returning(view.match?.players ?? [], event);
      const sitting = `sat-${event.seq}`;
      return { ...event, person: earlier?.person ?? known.get(sitting) ?? sitting };
    }
    if (event.type !== 'ended') return event;
    const announced: Result = event.result;
    const position = {
      rules,
      options: view.options,
      state: view.state,
      players: matchOf(view).players,
    };
    return {
      ...event,
      result: { ...rankResult(position, announced), winners: announced.winners, legacy: true },
    };
  }

  for (const row of log) {
    const before = view;
    const events = JSON.parse(row.events).map((stored: TableEvent) => {
      const event = upgraded(stored);
      if (event.type === 'started') leavers.clear();
      if (event.type === 'retired') leavers.add(view.seats[event.seat]?.person ?? '');
      view = evolve(rules, view, event);
      if (event.type === 'sat' || event.type === 'left' || event.type === 'reopened')
        seatings.push(view);
      return event;
    });
    if (row.snapshot) view = withStoredFacts(view, JSON.parse(row.snapshot));
    const summary = view.status === 'finished' && before.status !== 'finished' && summaryOf(view);
    if (summary) matches.push(summary);
    const text = JSON.stringify(events);
    if (row.snapshot || text !== row.events) {
      rows.push({ seq: row.seq, events: text, snapshot: row.snapshot && JSON.stringify(view) });
    }
  }
  return { view, rows, matches, seatings, leavers };
}

/** The position and the count of wins stay as the players last saw them. */
function withStoredFacts(view: View, stored: View): View {
  const seats = view.seats.map(
    (player, seat) => player && { ...player, wins: stored.seats[seat]?.wins ?? 0 },
  );
  return { ...view, state: stored.state, seats };
}

/** Someone who sat down in the very millisecond of a line reads it only if it is their own. */
function withReaders(line: Omit<ChatLine, 'person'>, seatings: readonly View[]): Said {
  const hasSpeaker = ({ seats }: View): boolean => seats[line.seat]?.name === line.name;
  const before = seatings.findLast(({ at }) => at < line.at);
  const seating =
    before && hasSpeaker(before)
      ? before
      : seatings.findLast((view) => view.at <= line.at && hasSpeaker(view));
  const seats = seating?.seats ?? [];
  return {
    line: { ...line, person: seats[line.seat]?.person ?? '' },
    readers: seats.flatMap((player) => player?.person ?? []),
  };
}
