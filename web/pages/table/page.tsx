import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { News } from '../../../client/types.ts';
import type { FirstView } from '../../../core/protocol.ts';
import type { GameUi } from '../../games/board.ts';
import { gameName, t } from '../../i18n/strings/index.ts';
import { Seats } from '../../table/board/seats.tsx';
import { SitForm } from '../../table/board/sit-form.tsx';
import { Stage } from '../../table/board/stage.tsx';
import { Status } from '../../table/board/status.tsx';
import { liveHeadline } from '../../table/session/headline.ts';
import { canSit, type Visit, visitTable } from '../../table/session/visit.ts';
import { load } from '../../ui/lazy.ts';
import { Notice } from '../../ui/notice.tsx';
import type { Surroundings } from './controls.tsx';
import '../../table/board/layout.css';
import '../../table/board/seats.css';

/** Null until it has loaded, which it starts to do once the board is on screen. */
const around = signal<Surroundings | null>(null);

export function tablePage(first: FirstView, game: GameUi): JSX.Element {
  const visit = visitTable(first, game);
  // No throw may go unchecked, so news is kept for the code that is still on its way.
  const missed: News[] = [];
  const stopKeeping = visit.connection.subscribe((_standing, news) => news && missed.push(news));
  async function loadAround(): Promise<void> {
    const surround = await load(() => import('./controls.tsx'));
    stopKeeping();
    around.value = surround(visit, missed);
  }
  return <TablePage visit={visit} onShown={loadAround} />;
}

function TablePage({ visit, onShown }: { readonly visit: Visit; onShown(): void }): JSX.Element {
  useEffect(() => void onShown(), []);
  const { view, farewell } = visit.standing.value;
  const parts = around.value;
  if (farewell && parts) return <parts.Farewell reason={farewell} />;

  const known = visit.greeted.value || visit.keys.get().tokens.length === 0;
  const offersSeat =
    known && visit.mySeats.value.length === 0 && !visit.declined.value && canSit(visit);
  return (
    <div class="table-page">
      <header class="bar">
        <a href="/">
          <img src="/icon.svg" alt={t().home} />
        </a>
        <h1>
          {gameName(visit.game)} <small>{visit.game.summary(view.options)}</small>
        </h1>
        {parts && <parts.Tools />}
      </header>
      <main class="table">
        <Seats table={visit} />
        <section class="board" aria-label={t().board}>
          <Stage table={visit} playOn={parts?.playOn} />
          {offersSeat ? <SitForm visit={visit} /> : parts && <parts.Overlay />}
          <Notice />
        </section>
        <Status headline={(parts?.headline ?? liveHeadline)(visit)}>
          {parts && !offersSeat && <parts.Prompt />}
        </Status>
        {parts && <parts.Panel />}
      </main>
    </div>
  );
}
