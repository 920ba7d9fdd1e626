import type { JSX } from 'preact';
import { fetchView } from '../../../client/http.ts';
import type { Seat } from '../../../core/game.ts';
import { isRefused } from '../../../core/refusal.ts';
import type { View } from '../../../core/table/view.ts';
import type { GameUi } from '../../games/board.ts';
import { loadGame } from '../../games/catalog.ts';
import { t as common } from '../../i18n/strings/index.ts';
import { STORAGE_PREFIX } from '../../lib/storage.ts';
import { usePoll } from '../../lib/use-poll.ts';
import { headline } from '../../table/session/headline.ts';
import { SAVED_PREFIX, type SavedTable } from '../../table/session/saved-table.ts';
import { summaryOf } from '../../table/session/summary.ts';
import { TableRow } from '../lobby/table-row.tsx';
import { t } from '../strings/index.ts';

const MAX_ASKED = 20;
const MAX_FINISHED = 4;
const POLL_MS = 20_000;

interface OwnTable {
  readonly game: GameUi;
  readonly view: View;
  readonly seats: readonly Seat[];
}

/** Tables that turned out to be gone, so that each is asked for once. */
const gone = new Set<string>();

function rememberedTables(): [id: string, saved: SavedTable][] {
  const prefix = STORAGE_PREFIX + SAVED_PREFIX;
  return Object.entries<string>(localStorage)
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, json]) => [key.slice(prefix.length), JSON.parse(json)]);
}

async function fetchOwnTables(): Promise<OwnTable[]> {
  const latest = rememberedTables()
    .filter(([id, saved]) => saved.openedAt && !gone.has(id))
    .sort(([, one], [, other]) => (other.openedAt ?? 0) - (one.openedAt ?? 0))
    .slice(0, MAX_ASKED);
  const tables = await Promise.all(
    latest.map(async ([id, { seats = [] }]) => {
      const answer = await fetchView(location.origin, id);
      if (!isRefused(answer)) {
        return [{ view: answer.view, seats, game: await loadGame(answer.view.game) }];
      }
      if (answer.error.code === 'no-table') gone.add(id);
      return [];
    }),
  );
  return tables.flat();
}

function waitsForMe({ view, seats }: OwnTable): boolean {
  return seats.some((seat) => view.turn.includes(seat) || view.offer?.awaiting.includes(seat));
}

export function useOwnTables(): readonly OwnTable[] {
  return usePoll(fetchOwnTables, POLL_MS) ?? [];
}

/** The line under the home page's heading: the way to the tables that wait, or else the pitch. */
export function Welcome({ tables }: { readonly tables: readonly OwnTable[] }): JSX.Element {
  const [first, ...more] = tables.filter(waitsForMe);
  if (!first) return <p>{t().pitch}</p>;
  return (
    <p>
      <a class="button primary" href={more.length > 0 ? '#your-tables' : `/t/${first.view.id}`}>
        {t().waitForYou(more.length + 1)}
      </a>
    </p>
  );
}

export function YourTables({
  tables,
}: {
  readonly tables: readonly OwnTable[];
}): JSX.Element | null {
  const rest = tables.filter((table) => !waitsForMe(table));
  const shown = [
    ...tables.filter(waitsForMe),
    ...rest.filter(({ view }) => !view.result),
    ...rest.filter(({ view }) => view.result).slice(0, MAX_FINISHED),
  ];
  if (shown.length === 0) return null;
  return (
    <section aria-labelledby="your-tables">
      <h2 id="your-tables">{t().yourTables}</h2>
      <ul class="table-rows">
        {shown.map((table) => {
          const { game, view, seats } = table;
          const isDue = waitsForMe(table);
          const detail = isDue ? summaryOf(game, view) : headline(game, view, seats).text;
          return (
            <TableRow key={view.id} game={game} view={view} detail={detail}>
              {isDue && <span class="button small primary">{common().yourTurn}</span>}
            </TableRow>
          );
        })}
      </ul>
    </section>
  );
}
