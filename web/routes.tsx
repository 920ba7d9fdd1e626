import type { ComponentChildren, JSX } from 'preact';
import { fetchView } from '../client/http.ts';
import { isRefused } from '../core/refusal.ts';
import { installWhenIdle } from './lib/service-worker.ts';
import { Frame } from './pages/frame/frame.tsx';
import { Home } from './pages/home/page.tsx';
import { t } from './pages/strings/index.ts';
import { Tv } from './pages/tv/page.tsx';
import { ErrorMessage, ReloadButton } from './ui/error-page.tsx';
import { load } from './ui/lazy.ts';
import { Placeholder } from './ui/loading.tsx';
// It brings the wording of refusals.
import './table/strings/index.ts';

/** Every page that comes without a table. */
export default async function route(path: string): Promise<JSX.Element> {
  if (!path.startsWith('/embed/')) installWhenIdle();
  switch (path.replace(/\/$/, '')) {
    case '':
      return <Home />;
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
  const tableId = /^\/(?:t|embed)\/([^/]+)$/.exec(path)?.[1];
  if (!tableId) return <Missing title={() => t().notFound} detail={() => t().notFoundDetail} />;
  // Chat apps often take the punctuation after a link to be part of it.
  const bare = /^\/\w+\/[\w-]+/.exec(path)?.[0] ?? path;
  if (bare !== path) {
    location.replace(bare + location.search + location.hash);
    return <Placeholder pending="loading" />;
  }
  // A table that could not be reached just now must not be reported as gone.
  const answer = await fetchView(location.origin, tableId);
  if (isRefused(answer) && answer.error.code === 'no-table') {
    return <Missing title={() => t().noTable} detail={() => t().noTableDetail} />;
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
