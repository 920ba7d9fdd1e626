import type { ReadonlySignal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { News, Standing } from '../../../client/types.ts';
import { installWhenIdle } from '../../lib/service-worker.ts';
import { loadPlayerParts } from '../../player/parts.ts';
import { diagramHeadline, diagramStage } from '../../table/audience/board.tsx';
import { openDiagrams } from '../../table/audience/diagrams.ts';
import type { StageExtras } from '../../table/board/stage.tsx';
import { checkDice } from '../../table/dice/check.ts';
import { FairMark } from '../../table/dice/mark.tsx';
import { Tools } from '../../table/menu/tools.tsx';
import { Panel } from '../../table/panel/panel.tsx';
import { FloatingReactions, showReactions } from '../../table/panel/reactions.tsx';
import { isUnfolded } from '../../table/panel/tabs.ts';
import { alertPlayer, keepTabCurrent, soundRefusals } from '../../table/session/alerts.ts';
import { runBrowserBots } from '../../table/session/bots.ts';
import { chatMemory } from '../../table/session/chat.ts';
import { tableHeadline } from '../../table/session/headline.ts';
import { keepInvitation } from '../../table/session/links.ts';
import { narrate } from '../../table/session/narrate.ts';
import { resumeSearch } from '../../table/session/seeking.ts';
import type { TableSession } from '../../table/session/session.ts';
import { openTimeline } from '../../table/session/timeline.ts';
import type { Headline } from '../../table/session/turn-headline.ts';
import { ClosedPage } from '../../ui/error-page.tsx';
import { keepFocus } from './focus.ts';
import { Overlay } from './overlay.tsx';
import { playOn } from './play-on.ts';
import { FindSeat } from './player-offer.tsx';
import { OwnClock, Prompt } from './prompt.tsx';
import { StopSearch, withSearch } from './searching.tsx';
import { FollowTournament } from './tournament.tsx';
import './controls.css';

/** Spectators come in crowds, which must not all download the site at once. */
const CROWD_SPREAD_MS = 60_000;

/** All that surrounds the board, by its place on the page. */
export interface Controls {
  readonly Tools: ComponentType;
  readonly Overlay: ComponentType;
  readonly Prompt: ComponentType;
  readonly Panel: ComponentType;
  readonly FindSeat: ComponentType;
  /** Takes the place of the whole page. */
  readonly Closed: typeof ClosedPage;
  /** Whether an open panel makes the page longer than the screen. */
  readonly isUnfolded: ReadonlySignal<boolean>;
  stage(): StageExtras;
  headline(): Headline;
  readonly playOn: ((options: unknown) => void) | undefined;
}

/** `backlog` has the connection's changes from before this code had loaded. */
export default function createControls(
  session: TableSession,
  backlog: readonly [Standing, News?][],
): Controls {
  const dice = checkDice(session, backlog);

  const timeline = openTimeline(session);
  const diagrams = openDiagrams(session, timeline);
  const chat = chatMemory(session.standing.value.view.id);
  session.connection.subscribe((_standing, news) => {
    if (!news) return;
    if (news.type !== 'reactions') timeline.onNews(news);
    else if (!chat.muted.get()) showReactions(news.counts);
    alertPlayer(session, news);
  });
  narrate(session);
  soundRefusals();
  keepFocus(session);
  keepTabCurrent(session);
  keepInvitation(session);
  runBrowserBots(session);
  loadPlayerParts({ kind: 'table', id: session.standing.value.view.id });
  resumeSearch(session.standing.value.view.id);
  const { tokens, invite } = session.saved.get();
  installWhenIdle(tokens.length > 0 || invite ? 0 : Math.random() * CROWD_SPREAD_MS);

  return {
    Tools: () => (
      <Tools session={session}>
        <FairMark table={session} dice={dice} />
        <FollowTournament session={session} />
      </Tools>
    ),
    Overlay: () => <Overlay session={session} timeline={timeline} />,
    Prompt: () => (
      <>
        <FloatingReactions />
        <StopSearch />
        {isUnfolded.value && <OwnClock table={session} />}
        <Prompt session={session} diagrams={diagrams} />
      </>
    ),
    FindSeat,
    Closed: ClosedPage,
    Panel: () => <Panel session={session} timeline={timeline} chat={chat} />,
    isUnfolded,
    stage: diagramStage(session, diagrams),
    headline: () => withSearch(diagramHeadline(diagrams, tableHeadline(session))),
    playOn: session.standing.value.view.tournament
      ? undefined
      : (options) => playOn(session, options),
  };
}
