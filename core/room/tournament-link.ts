import type { Seat } from '../game.ts';
import { gameOf } from '../games/catalog.ts';
import { isRefused } from '../refusal.ts';
import type { Arrangement } from '../table/arranged.ts';
import { rename } from '../table/commands/seats.ts';
import { apply, type Draft } from '../table/draft.ts';
import { forfeit } from '../table/forfeit.ts';
import { assignSeat, endMatch, startMatch } from '../table/match.ts';
import {
  addThrows,
  type Board,
  outcomeOf,
  type Report,
  type Throws,
  throwsIn,
} from '../table/report.ts';
import { isDecided } from '../table/tournament.ts';
import type { View } from '../table/view.ts';
import { spaced } from './batch.ts';
import type { Scheduler } from './ports.ts';
import type { Room } from './room.ts';

const SHOW_EVERY_MS = 250;
const MAX_RETRIES = 3;

/** How a tournament wants one of its tables to be now. A repeat changes nothing. */
export interface TableOrder extends Arrangement {
  /** The seats of those whom the organiser has removed. */
  readonly removed: readonly Seat[];
  /** The tournament needs no result from the table any more. */
  readonly isOver: boolean;
}

export interface LinkPlatform extends Scheduler {
  /** Passes the table on to a tournament's wall. Resolves to whether anyone watches that. */
  show(tournament: string, board: Board): Promise<boolean>;
  report(error: unknown): void;
}

/** A table's dealings with the tournament that made it. The table never waits for any of them. */
export class TournamentLink {
  /** A table that has just woken does not know, and finds out with its next move. */
  #isWatched = true;
  #timesAsked = 0;
  #failures = 0;
  #counted: { readonly seq: number; readonly throws: Throws } = { seq: 0, throws: {} };
  readonly #platform: LinkPlatform;
  readonly #room: Room;
  readonly #showSoon: () => void;

  constructor(platform: LinkPlatform, room: Room) {
    this.#platform = platform;
    this.#room = room;
    this.#showSoon = spaced(platform, SHOW_EVERY_MS, () => void this.#show());
  }

  /** Makes the table, or brings it in line. Null deletes it. */
  obey(id: string, order: TableOrder | null): void {
    const room = this.#room;
    if (!order) return void room.moderate('delete');
    if (!room.view) {
      if (order.isOver) return;
      this.#isWatched = false;
      const made = room.arrange(id, order);
      if (isRefused(made)) throw new Error(`The table was refused: ${made.error.message}`);
    }
    // Between the matches of a tie, there is none to forfeit.
    if (order.removed.length > 0 && !order.isOver) room.amend(resumeTie);
    room.amend((draft) => order.removed.reduce(unseat, draft));
    if (order.isOver) room.amend(stop);
    room.amend((draft) =>
      order.players.reduce((next, { name }, seat) => rename(next, seat, name), draft),
    );
  }

  /** The table as it stands. From now on its changes are passed on too. */
  watch(): Board | null {
    this.#isWatched = true;
    this.#timesAsked++;
    return this.#room.view && this.#board(this.#room.view);
  }

  changed(): void {
    if (this.#isWatched && this.#room.view?.tournament) this.#showSoon();
  }

  /** What the outbox delivers to the tournament: the report, or null if the table was deleted. */
  async deliver(send: (report: Report | null) => Promise<unknown>): Promise<unknown> {
    const { view } = this.#room;
    if (!view) return send(null);
    // The result that this was posted for could not be stored. It is posted again when it is.
    if (!isDecided(view)) return;
    return send({ ...this.#board(view), outcome: outcomeOf(gameOf(view.game).rules, view) });
  }

  #board(view: View): Board {
    while (view.dice && this.#counted.seq < view.seq) {
      const { events, next = view.seq } = this.#room.reader.events(this.#counted.seq);
      this.#counted = { seq: next, throws: addThrows(this.#counted.throws, throwsIn(events)) };
    }
    return { view, throws: this.#counted.throws };
  }

  async #show(): Promise<void> {
    const { view } = this.#room;
    if (!view?.tournament) return;
    const timesAsked = this.#timesAsked;
    try {
      const isWatched = await this.#platform.show(view.tournament, this.#board(view));
      this.#failures = 0;
      // A request that has come meanwhile may be newer than this answer.
      if (timesAsked === this.#timesAsked) this.#isWatched = isWatched;
    } catch (error) {
      this.#platform.report(error);
      if (++this.#failures <= MAX_RETRIES) this.#showSoon();
    }
  }
}

function resumeTie(draft: Draft): Draft {
  return draft.view.status === 'finished' && !isDecided(draft.view) ? startMatch(draft) : draft;
}

function unseat(draft: Draft, seat: Seat): Draft {
  const out = forfeit(draft, seat);
  return out.secrets.seatHashes[seat] === null ? out : assignSeat(out, seat, null);
}

function stop(draft: Draft): Draft {
  const { status, listed, analysis } = draft.view;
  const ended = status === 'playing' ? endMatch(draft, { winners: [], reason: 'stopped' }) : draft;
  if (isDecided(ended.view)) return ended;
  return apply(ended, { type: 'configured', listed, analysis, firstTo: 0 });
}
