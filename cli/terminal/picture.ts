import type { Standing } from '../../client/types.ts';
import type { Seat } from '../../core/game.ts';
import { timeLeftMs } from '../../core/table/clock.ts';
import type { Offer, View } from '../../core/table/view.ts';
import { describeResult } from '../words.ts';

/** What every game exports from its `text.ts`. */
export type Draw = (state: unknown, names: readonly string[]) => string[];

/** For a game of the catalog. Going by its folder saves a new game a line in another list. */
export async function loadDraw(game: string): Promise<Draw> {
  return (await import(`../../core/games/${game}/text.ts`)).draw;
}

/** By seat. The match's own names outlast the players who leave it. */
function namesOf({ seats, match }: View): string[] {
  return seats.map((player, seat) => match?.names[seat] ?? player?.name ?? `Seat ${seat}`);
}

export function ownSeat({ role }: Standing): Seat | null {
  return role.seats[0] ?? null;
}

/** The whole table as lines of text, at the server's time `now`. */
export function drawTable(standing: Standing, draw: Draw, now: number): string[] {
  const { view } = standing;
  return [
    ...(view.state === null ? [] : [...draw(view.state, namesOf(view)), '']),
    ...view.seats.map((_, seat) => drawSeat(standing, seat, now)),
    ...(view.strict ? ['Strict table: no hints and no takebacks.'] : []),
    ...describeSeries(view),
    describeStatus(standing, now),
    ...(view.offer ? [describeOffer(standing, view.offer)] : []),
  ];
}

function formatTime(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

function drawSeat(standing: Standing, seat: Seat, now: number): string {
  const { view, presence } = standing;
  const player = view.seats[seat];
  if (!player) return `  ${seat}  (free)`;
  const isOwn = seat === ownSeat(standing);
  const notes = [
    isOwn && 'you',
    player.bot !== undefined && 'bot',
    !isOwn && player.bot === undefined && !presence.connected.includes(seat) && 'away',
    player.out && view.status === 'playing' && 'out',
    player.wins > 0 && `won ${player.wins}`,
  ].filter(Boolean);
  return [
    `${view.turn.includes(seat) ? '>' : ' '} ${seat}`,
    player.clock && formatTime(timeLeftMs(player.clock, now)),
    player.name,
    notes.length > 0 && `(${notes.join(', ')})`,
  ]
    .filter(Boolean)
    .join('  ');
}

function describeStatus(standing: Standing, now: number): string {
  const { view, live, closeReason } = standing;
  if (!live && !closeReason) return 'NOT LIVE: reconnecting.';
  if (view.result) return describeResult(view.result, view.match?.players);
  const names = namesOf(view);
  if (view.turn.length === 0) return 'Waiting for players.';
  if (view.match?.opensAt === null) return 'Waiting for everyone to be here.';
  const countdownMs = (view.match?.opensAt ?? 0) - now;
  if (countdownMs > 0) return `Starting in ${formatTime(countdownMs)}.`;
  const limit = view.limitAt === null ? '' : ` ${formatTime(view.limitAt - now)} left.`;
  if (view.turn.some((seat) => seat === ownSeat(standing))) return `Your move.${limit}`;
  return `To move: ${view.turn.map((seat) => names[seat]).join(', ')}.${limit}`;
}

function describeSeries({ firstTo, series, seats, match }: View): string[] {
  if (!series) return [];
  const winner = match?.players.find(({ person }) => person === series.winner);
  if (winner) return [`${winner.name} has won the series, first to ${firstTo}.`];
  const scores = seats.flatMap((player) =>
    player ? `${player.name} ${series.wins[player.person] ?? 0}` : [],
  );
  return [`First to ${firstTo}: ${scores.join(', ')}`];
}

function describeOffer(standing: Standing, { by, kind, next, awaiting }: Offer): string {
  const isAsked = awaiting.some((seat) => seat === ownSeat(standing));
  const name = standing.view.seats[by]?.name;
  return `${name} asks for ${next ? 'the next level' : `a ${kind}`}.${isAsked ? ' Type /accept or /decline.' : ''}`;
}
