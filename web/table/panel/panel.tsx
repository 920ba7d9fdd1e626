import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { seatsWhere } from '../../../core/table/view.ts';
import type { PanelProps } from '../../games/board.ts';
import { announce } from '../../lib/announce.ts';
import { useKeys } from '../../lib/keys.ts';
import type { Lazy } from '../../ui/lazy.ts';
import { AwaitPart, Placeholder } from '../../ui/loading.tsx';
import { mayAnalyse } from '../board/stage.tsx';
import type { LiveTable } from '../session/live-table.ts';
import { moveText } from '../session/narrate.ts';
import type { TableSession } from '../session/session.ts';
import type { Timeline } from '../session/timeline.ts';
import { t } from '../strings/index.ts';
import { Chat, useUnread } from './chat.tsx';
import { MoveBox, MoveList, ReplayControls } from './moves.tsx';
import { MatchActions, OpenOffer } from './offers.tsx';
import { ReactionButtons } from './reactions.tsx';
import './panel.css';

type Tab = 'moves' | 'chat' | 'analysis';

/** The layout in which the panel has a column of its own, and so is always open. */
const wideScreen = matchMedia('(min-aspect-ratio: 5 / 4)');
const isWide = signal(wideScreen.matches);
wideScreen.addEventListener('change', () => {
  isWide.value = wideScreen.matches;
});

export function Panel(props: {
  readonly session: TableSession;
  readonly timeline: Timeline;
}): JSX.Element {
  const { session, timeline } = props;
  const { view } = session.standing.value;
  const isSeated = session.mySeats.value.length > 0;
  const analysis = availableAnalysis(session);
  const hasCompany = view.seats.some(
    (player, seat) => !player?.bot && !session.mySeats.value.includes(seat),
  );
  const tabs: Partial<Record<Tab, string>> = {
    moves: t().moves,
    ...(isSeated && hasCompany && { chat: t().chat }),
    ...(analysis && { analysis: view.result ? t().review : t().analysis }),
  };

  const [chosen, setChosen] = useState<Tab | null>(null);
  const open = chosen && tabs[chosen] ? chosen : isWide.value ? 'moves' : null;
  const unread = useUnread(session, open === 'chat');
  useReplayKeys(session, timeline);
  // On a phone an open panel shrinks the board, which a new match needs whole.
  useLayoutEffect(() => {
    if (!isWide.value) setChosen(null);
  }, [view.match?.number]);
  useEffect(() => {
    if (isSeated && open === 'moves') timeline.loadRecord();
  }, [isSeated, open]);

  return (
    <div class={`panel ${open ? 'open' : ''}`}>
      <div class="panel-bar">
        {(Object.keys(tabs) as Tab[]).map((tab) => (
          <button
            key={tab}
            type="button"
            class="tab"
            aria-expanded={tab === open}
            onClick={() => setChosen(tab === open && !isWide.value ? null : tab)}
          >
            {tabs[tab]}
            {tab === 'chat' && unread > 0 && (
              <span class="unread" role="img" aria-label={t().unread(unread)}>
                {unread}
              </span>
            )}
          </button>
        ))}
        <span class="panel-actions">
          {isSeated ? (
            <MatchActions table={session} />
          ) : (
            session.hasConnected.value &&
            seatsWhere(view).length > 0 && <ReactionButtons table={session} />
          )}
        </span>
      </div>
      <OpenOffer table={session} />
      {open === 'chat' && <Chat table={session} />}
      {open === 'moves' && <MoveList table={session} timeline={timeline} />}
      {open === 'analysis' && analysis && (
        <AnalysisTab table={session} timeline={timeline} part={analysis} />
      )}
      {open && open !== 'chat' && <ReplayControls table={session} timeline={timeline} />}
      {open === 'moves' && <MoveBox table={session} />}
    </div>
  );
}

function availableAnalysis(session: TableSession): Lazy<ComponentType<PanelProps>> | undefined {
  if (!mayAnalyse(session)) return undefined;
  return session.standing.value.view.result ? session.game.review : session.game.analysis;
}

function AnalysisTab(props: {
  readonly table: LiveTable;
  readonly timeline: Timeline;
  readonly part: Lazy<ComponentType<PanelProps>>;
}): JSX.Element {
  const { table, timeline } = props;
  const record = timeline.record.value;
  useEffect(timeline.loadRecord);
  const isCurrent = record && !record.result === !table.standing.value.view.result;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <section class="panel-body insight" aria-label={t().analysis} tabIndex={0}>
      <AwaitPart from={props.part}>
        {(Part) =>
          isCurrent ? (
            <Part position={table.position.value} record={record} goTo={timeline.goTo} />
          ) : (
            <Placeholder pending="loading" />
          )
        }
      </AwaitPart>
    </section>
  );
}

function useReplayKeys(table: LiveTable, timeline: Timeline): void {
  useKeys({
    arrowleft: () => timeline.goTo(timeline.ply.value - 1),
    arrowright: () => timeline.goTo(timeline.ply.value + 1),
    home: () => timeline.goTo(0),
    end: () => timeline.goTo(Infinity),
  });
  const past = table.past.value;
  useEffect(() => {
    const move = past?.recent.at(-1);
    if (move) announce(moveText(table.game, past?.names[move.seat] ?? '', move));
  }, [past?.ply]);
}
