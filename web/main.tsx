import './ui/tokens.css';
import './ui/base.css';
import { effect } from '@preact/signals';
import { type JSX, render } from 'preact';
import type { FirstView } from '../core/protocol/messages.ts';
import { loadGame } from './games/catalog.ts';
import { language } from './i18n/translate.ts';
import { guardTaps } from './lib/tap-guard.ts';
import { tablePage } from './pages/table/page.tsx';
import { load } from './ui/lazy.ts';
import { LoadFailure } from './ui/load-failure.tsx';

const json = document.getElementById('first-view')?.textContent;

/** Every link is an ordinary navigation, so the address is read once. */
async function page(): Promise<JSX.Element> {
  if (!json) return (await load(() => import('./routes.tsx')))(location.pathname);
  const first: FirstView = JSON.parse(json);
  const [game, show] = await Promise.all([
    loadGame(first.view.game),
    location.pathname.startsWith('/t/') ? tablePage : load(() => import('./pages/embed/page.tsx')),
  ]);
  return show(first, game);
}

render(<LoadFailure />, document.body.appendChild(document.createElement('div')));
effect(() => {
  document.documentElement.lang = language.get();
});
// The socket connects in a timer too, so its handshake runs during the first render.
page().then((content) =>
  setTimeout(() => {
    render(content, document.getElementById('page') as HTMLElement);
    // A table is not whole until it has connected, so its page starts the guard itself.
    if (!json && !location.pathname.startsWith('/t/')) guardTaps();
  }),
);
