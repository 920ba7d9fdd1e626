import type { JSX } from 'preact';
import { load } from '../kit/lazy.ts';
import { DeadEnd } from '../parts/dead-end.tsx';
import { Tv } from '../watch/tv.tsx';
import { Frame } from './frame.tsx';
import { Home } from './home.tsx';
import { t } from './strings/index.ts';

/** Every page that comes without a table. */
export default async function route(path: string): Promise<JSX.Element> {
  switch (path.replace(/\/$/, '')) {
    case '':
      return <Home />;
    case '/tv':
      return <Tv />;
    case '/study': {
      const Study = await load(() => import('../games/gomoku/study.tsx'));
      return (
        <Frame title={() => t().studyTitle}>
          <Study />
        </Frame>
      );
    }
    default:
      return <NotFound isTable={/^\/(t|embed)\//.test(path)} />;
  }
}

function NotFound({ isTable }: { readonly isTable: boolean }): JSX.Element {
  const title = isTable ? t().noTable : t().notFound;
  return (
    <Frame title={() => title}>
      <DeadEnd title={title} detail={isTable ? t().noTableDetail : t().notFoundDetail} />
    </Frame>
  );
}
