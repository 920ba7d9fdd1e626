import type { ComponentChildren, JSX } from 'preact';
import { fetchView } from '../client/http.ts';
import { isOnDevice } from '../core/protocol/paths.ts';
import { isRefused } from '../core/refusal.ts';
import { loadGame } from './games/catalog.ts';
import { isPassing, retry } from './lib/retry.ts';
import { installWhenIdle } from './lib/service-worker.ts';
import { AllTables } from './pages/all-tables/page.tsx';
import { Frame } from './pages/frame/frame.tsx';
import { Home } from './pages/home/page.tsx';
import { t } from './pages/strings/index.ts';
import { tablePage } from './pages/table/page.tsx';
import { Tv } from './pages/tv/page.tsx';
import { ErrorMessage, ReloadButton } from './ui/error-page.tsx';
import { load } from './ui/lazy.ts';
import { Placeholder } from './ui/loading.tsx';
import { refusalText } from './ui/notice.tsx';
// It brings the wording of refusals.
import './table/strings/index.ts';

/** Every page that comes without a table. */
export default async function route(path: string): Promise<JSX.Element> {
  if (!path.startsWith('/embed/')) installWhenIdle();
  switch (path.replace(/\/$/, '')) {
    case '':
      return <Home />;
    case '/lobby':
      return <AllTables />;
    case '/tv':
      return <Tv />;
    case '/study': {
      const Study = await load(() => import('./pages/study/page.tsx'));
      return (
        <Frame title={() => t().studyTitle}>
          <Study />
        </Frame>
      );
    }
  }
  const [, tournamentId, projector] = /^\/e\/(\w+)(\/projector)?/.exec(path) ?? [];
  if (tournamentId) {
    const show = await load(() => import('./pages/tournament/page.tsx'));
    return show(tournamentId, projector !== undefined);
  }
  const tableId = /^\/(?:t|embed)\/([^/]+)$/.exec(path)?.[1];
  if (!tableId) return <Missing title={() => t().notFound} detail={() => t().notFoundDetail} />;
  // Chat apps often take the punctuation after a link to be part of it.
  const bare = /^\/\w+\/[\w-]+/.exec(path)?.[0] ?? path;
  if (bare !== path) {
    location.replace(bare + location.search + location.hash);
    return <Placeholder pending="loading" />;
  }
  return isOnDevice(tableId) ? deviceTable(tableId) : serverTable(tableId, path);
}

async function deviceTable(id: string): Promise<JSX.Element> {
  const first = await (await load(() => import('./device/tables.ts'))).open(id);
  if (!isRefused(first)) return tablePage(first, await loadGame(first.view.game));
  if (first.error.code === 'no-table') {
    return <Missing title={() => t().device.notHere} detail={() => t().device.notHereDetail} />;
  }
  return (
    <Missing title={() => t().unreachable} detail={() => refusalText(first.error)}>
      <ReloadButton />
    </Missing>
  );
}

/** The server sent no view with the page, or the page came from the cache. */
async function serverTable(id: string, path: string): Promise<JSX.Element> {
  const answer = await fetchView(location.origin, id);
  if (!isRefused(answer) && path.startsWith('/t/')) {
    return tablePage(answer, await loadGame(answer.view.game));
  }
  // A table that could not be reached just now must not be reported as gone.
  if (isRefused(answer) && answer.error.code === 'no-table') {
    return <Missing title={() => t().noTable} detail={() => t().noTableDetail} />;
  }
  if (isPassing(answer)) {
    // The cached page may be older than the server by then.
    retry(() => fetchView(location.origin, id)).then(() => location.reload());
    return <Missing title={() => t().unreachable} detail={() => t().waitingForServer} />;
  }
  return (
    <Missing title={() => t().unreachable} detail={() => t().unreachableDetail}>
      <ReloadButton />
    </Missing>
  );
}

function Missing(props: {
  readonly title: () => string;
  readonly detail: () => string;
  readonly children?: ComponentChildren;
}): JSX.Element {
  return (
    <Frame title={props.title}>
      <ErrorMessage title={props.title()} detail={props.detail()}>
        {props.children}
      </ErrorMessage>
    </Frame>
  );
}
