import './ui/tokens.css';
import './ui/base.css';
import { effect } from '@preact/signals';
import { type JSX, render } from 'preact';
import type { FirstView } from '../core/protocol/messages.ts';
import { loadGame } from './games/catalog.ts';
import { t } from './i18n/strings/index.ts';
import { language } from './i18n/translate.ts';
import { embedPage } from './pages/embed/page.tsx';
import { tablePage } from './pages/table/page.tsx';
import { load } from './ui/lazy.ts';
import { notify } from './ui/notice.tsx';

/** Every link is an ordinary navigation, so the address is read once. */
async function page(): Promise<JSX.Element> {
  const json = document.getElementById('first-view')?.textContent;
  if (!json) return (await load(() => import('./routes.tsx')))(location.pathname);
  const first: FirstView = JSON.parse(json);
  const game = await loadGame(first.view.game);
  return (location.pathname.startsWith('/t/') ? tablePage : embedPage)(first, game);
}

// After a deploy or a break in the network, only a reload can fetch a part that failed to load.
addEventListener('vite:preloadError', () => notify(t().loadFailed));
effect(() => {
  document.documentElement.lang = language.get();
});
// The socket connects in a timer too, so its handshake runs during the first render.
page().then((content) =>
  setTimeout(() => render(content, document.getElementById('page') as HTMLElement)),
);
