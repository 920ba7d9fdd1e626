import type { JSX } from 'preact';
import type { FirstView } from '../../../core/protocol/messages.ts';
import type { GameUi } from '../../games/board.ts';
import { gameName } from '../../i18n/strings/index.ts';
import { StillBoard } from '../../table/board/live-board.tsx';
import { OVERLAYS, type Overlay } from '../../table/board/overlays.ts';
import { Scoreboard } from '../../table/board/scoreboard.tsx';
import { connectTable, type LiveTable } from '../../table/session/live-table.ts';
import { narrate } from '../../table/session/narrate.ts';
import { ClosedPage } from '../../ui/error-page.tsx';
import { Screen } from './screen.tsx';
import './embed.css';

export default function embedPage(first: FirstView, game: GameUi): JSX.Element {
  const table = connectTable(first, game);
  narrate(table);
  const query = new URLSearchParams(location.search);
  const overlay = OVERLAYS.find((one) => one === query.get('overlay'));
  if (overlay || query.has('transparent')) document.documentElement.classList.add('transparent');
  return overlay ? <StreamOverlay table={table} overlay={overlay} /> : <Embed table={table} />;
}

function Embed({ table }: { readonly table: LiveTable }): JSX.Element {
  const { closeReason } = table.standing.value;
  if (closeReason) return <ClosedPage reason={closeReason} />;
  return (
    <div class="table-page embed">
      <Screen table={table} />
    </div>
  );
}

/** It lies over somebody's video, so it shows no message and no link, and nothing once deleted. */
function StreamOverlay(props: {
  readonly table: LiveTable;
  readonly overlay: Overlay;
}): JSX.Element {
  const { table, overlay } = props;
  const { view, closeReason, trouble } = table.standing.value;
  const shown = { game: table.game, view, now: table.connection.serverNow };
  const rows = Math.ceil(view.seats.filter(Boolean).length / 2);
  return (
    <main class={`stream-overlay with-${overlay}`} style={{ '--rows': Math.max(1, rows) }}>
      <h1 class="visually-hidden">{gameName(table.game)}</h1>
      {!closeReason && overlay !== 'score' && <StillBoard {...shown} />}
      {!closeReason && overlay !== 'board' && <Scoreboard {...shown} isStale={trouble !== null} />}
    </main>
  );
}
