import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { View } from '../../../core/table/view.ts';
import { deleteTable, listTables } from '../../device/database.ts';
import type { GameUi } from '../../games/board.ts';
import { GAME_IDS, loadGame } from '../../games/catalog.ts';
import { gameName } from '../../i18n/strings/index.ts';
import { onWake } from '../../lib/wake.ts';
import { headline } from '../../table/session/headline.ts';
import { summaryOf } from '../../table/session/summary.ts';
import { t as tableWords } from '../../table/strings/index.ts';
import { confirmFirst } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { notify } from '../../ui/notice.tsx';
import { TableRow } from '../lobby/table-row.tsx';
import { t } from '../strings/index.ts';
import './device-tables.css';

interface Entry {
  readonly game: GameUi;
  readonly view: View;
}

/** Unfinished ones first. A browser that refuses storage has none. */
async function entries(): Promise<Entry[]> {
  const views = await listTables().catch(() => []);
  return Promise.all(
    views
      .filter((view) => GAME_IDS.some((id) => id === view.game))
      .sort((one, other) => Number(Boolean(one.result)) - Number(Boolean(other.result)))
      .map(async (view) => ({ view, game: await loadGame(view.game) })),
  );
}

/** The games that this browser keeps for itself. */
export function DeviceTables(): JSX.Element | null {
  const [tables, setTables] = useState<readonly Entry[]>([]);
  const refresh = (): Promise<void> => entries().then(setTables);
  useEffect(() => {
    const closed = new AbortController();
    refresh();
    onWake(refresh, closed.signal);
    return () => closed.abort();
  }, []);

  const askToDelete = (id: string): void =>
    confirmFirst({
      question: tableWords().deleteQuestion,
      detail: tableWords().device.deleteDetail,
      action: tableWords().delete,
      onConfirm: () =>
        deleteTable(id).then(refresh, () => notify(tableWords().refusals['device-storage'], true)),
    });

  if (tables.length === 0) return null;
  return (
    <section aria-labelledby="device-tables">
      <h2 id="device-tables">{t().device.tables}</h2>
      <ul class="table-rows device-rows">
        {tables.map(({ game, view }) => (
          <TableRow
            key={view.id}
            game={game}
            view={view}
            detail={view.result ? headline(game, view).text : summaryOf(game, view)}
            action={
              <IconButton
                icon="close"
                label={t().device.delete(gameName(game))}
                onClick={() => askToDelete(view.id)}
              />
            }
          />
        ))}
      </ul>
    </section>
  );
}
