import type { ComponentType } from 'preact';
import type { News, Standing } from '../../../client/types.ts';
import { checkDice } from '../../table/dice/check.ts';
import { FairMark } from '../../table/dice/mark.tsx';
import { Invitation } from '../../table/menu/invitation.tsx';
import { Tools } from '../../table/menu/tools.tsx';
import { Panel } from '../../table/panel/panel.tsx';
import { FloatingReactions, showReactions } from '../../table/panel/reactions.tsx';
import { alertPlayer, keepTabCurrent, soundRefusals } from '../../table/session/alerts.ts';
import { runBrowserBots } from '../../table/session/bots.ts';
import { keepInvitation } from '../../table/session/links.ts';
import { narrate } from '../../table/session/narrate.ts';
import type { TableSession } from '../../table/session/session.ts';
import { openTimeline } from '../../table/session/timeline.ts';
import { ClosedPage } from '../../ui/error-page.tsx';
import { playOn } from './play-on.ts';
import { Prompt } from './prompt.tsx';
import './controls.css';

/** All that surrounds the board, by its place on the page. */
export interface Controls {
  readonly Tools: ComponentType;
  readonly Overlay: ComponentType;
  readonly Prompt: ComponentType;
  readonly Panel: ComponentType;
  /** Takes the place of the whole page. */
  readonly Closed: typeof ClosedPage;
  playOn(options: unknown): void;
}

/** `backlog` has the connection's changes from before this code had loaded. */
export default function createControls(
  session: TableSession,
  backlog: readonly [Standing, News?][],
): Controls {
  const dice = checkDice(session, backlog);

  const timeline = openTimeline(session);
  session.connection.subscribe((_standing, news) => {
    if (!news) return;
    timeline.onNews(news);
    alertPlayer(session, news);
    if (news.type === 'reactions') showReactions(news.counts);
  });
  narrate(session);
  soundRefusals();
  keepTabCurrent(session);
  keepInvitation(session);
  runBrowserBots(session);

  return {
    Tools: () => (
      <Tools session={session}>
        <FairMark table={session} dice={dice} />
      </Tools>
    ),
    Overlay: () => <Invitation session={session} />,
    Prompt: () => (
      <>
        <FloatingReactions />
        <Prompt session={session} timeline={timeline} />
      </>
    ),
    Panel: () => <Panel session={session} timeline={timeline} />,
    Closed: ClosedPage,
    playOn: (options) => playOn(session, options),
  };
}
