import type { JSX } from 'preact';
import type { FirstView } from '../../../core/protocol/messages.ts';
import type { GameUi } from '../../games/board.ts';
import { gameName } from '../../i18n/strings/index.ts';
import { Screen } from '../../table/board/screen.tsx';
import { connectTable, type LiveTable } from '../../table/session/live-table.ts';
import { narrate } from '../../table/session/narrate.ts';
import { ClosedPage } from '../../ui/error-page.tsx';

export default function embedPage(first: FirstView, game: GameUi): JSX.Element {
  const table = connectTable(first, game);
  narrate(table);
  // A stream overlay asks for this, to let its own picture show around the board.
  if (new URLSearchParams(location.search).has('transparent')) {
    document.documentElement.classList.add('transparent');
  }
  return <Embed table={table} />;
}

function Embed({ table }: { readonly table: LiveTable }): JSX.Element {
  const { closeReason } = table.standing.value;
  if (closeReason) return <ClosedPage reason={closeReason} />;
  return (
    <div class="table-page embed">
      <Screen table={table} target="_blank">
        <h1 class="visually-hidden">{gameName(table.game)}</h1>
      </Screen>
    </div>
  );
}
