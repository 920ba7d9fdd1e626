import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { News, Standing } from '../../../client/types.ts';
import type { FirstView } from '../../../core/protocol/messages.ts';
import type { GameUi } from '../../games/board.ts';
import { gameName, t } from '../../i18n/strings/index.ts';
import { translationsLoaded } from '../../i18n/translate.ts';
import { guardTaps } from '../../lib/tap-guard.ts';
import { Seats } from '../../table/board/seats.tsx';
import { SitForm } from '../../table/board/sit-form.tsx';
import { Stage } from '../../table/board/stage.tsx';
import { Status } from '../../table/board/status.tsx';
import { canSit, openSession, type TableSession } from '../../table/session/session.ts';
import { summaryOf } from '../../table/session/summary.ts';
import { turnHeadline } from '../../table/session/turn-headline.ts';
import { type Lazy, useLazy } from '../../ui/lazy.ts';
import { Notice } from '../../ui/notice.tsx';
import type { Controls } from './controls.tsx';
import '../../table/board/layout.css';
import '../../table/board/seats.css';

export function tablePage(first: FirstView, game: GameUi): JSX.Element {
  const session = openSession(first, game);
  // The dice checker comes with the controls, and must see every change from the start.
  const backlog: [Standing, News?][] = [];
  const stopKeeping = session.connection.subscribe((...change) => backlog.push(change));
  async function loadControls(): Promise<{ default: Controls }> {
    const createControls = (await import('./controls.tsx')).default;
    await translationsLoaded();
    stopKeeping();
    return { default: createControls(session, backlog) };
  }
  return <TablePage session={session} loadControls={loadControls} />;
}

/** The board is playable at once. The controls weigh half as much again, so they follow it. */
function TablePage(props: {
  readonly session: TableSession;
  readonly loadControls: Lazy<Controls>;
}): JSX.Element {
  const { session } = props;
  const controls = useLazy(props.loadControls);
  const { view, live, closeReason } = session.standing.value;
  const [tray, setTray] = useState<Element | null>(null);
  const hasConnected = session.hasConnected.value;
  useLayoutEffect(() => {
    if (hasConnected) guardTaps();
  }, [hasConnected]);
  if (closeReason && controls) return <controls.Closed reason={closeReason} />;

  const known = hasConnected || session.saved.get().tokens.length === 0;
  const offersSeat =
    known &&
    session.mySeats.value.length === 0 &&
    !session.declined.value &&
    !session.past.value &&
    canSit(session);
  const firstHeadline = live
    ? turnHeadline(session.game, view, session.mySeats.value, session.seat.value)
    : { text: t().connecting };
  const { square, leastHeight = 15 } = session.game;
  const isEnd = live && view.result !== null && !session.past.value?.isEarlier && !offersSeat;
  const looks = [square && 'square', isEnd && 'ended', controls?.isUnfolded.value && 'unfolded'];
  return (
    <div
      class={`table-page full ${looks.filter(Boolean).join(' ')}`}
      style={{ '--least-height': `${leastHeight}rem` }}
    >
      <header class="bar">
        <a href="/">
          <img src="/icon.svg" alt={t().home} />
        </a>
        <h1>
          {gameName(session.game)} <small>{summaryOf(session.game, view)}</small>
        </h1>
        {controls && <controls.Tools />}
      </header>
      <main class="table">
        <Seats table={session} side="far" />
        <section class="board" aria-label={t().board} tabIndex={-1}>
          <Stage table={session} tray={tray} playOn={controls?.playOn} {...controls?.stage()} />
          {offersSeat ? <SitForm session={session} /> : controls && <controls.Overlay />}
          <Notice />
        </section>
        <Seats table={session} side="near" />
        {square && <div class="tray" ref={setTray} data-meaning={session.seat.value} />}
        <Status headline={controls?.headline() ?? firstHeadline} isEnd={isEnd}>
          {controls && (offersSeat ? <controls.FindSeat /> : <controls.Prompt />)}
        </Status>
        {controls ? <controls.Panel /> : <div class="panel-space" />}
      </main>
    </div>
  );
}
