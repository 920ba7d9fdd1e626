import type { ComponentType, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isAudienceChatOn, lineGapMs } from '../../../core/table/audience-rules.ts';
import { seatsWhere } from '../../../core/table/view.ts';
import type { PanelProps } from '../../games/board.ts';
import type { Lazy } from '../../ui/lazy.ts';
import { AwaitPart, Placeholder } from '../../ui/loading.tsx';
import { mayListen } from '../audience/listening.ts';
import { mayAnalyse } from '../board/stage.tsx';
import { audienceMemory, type ChatMemory } from '../session/chat.ts';
import type { LiveTable } from '../session/live-table.ts';
import type { TableSession } from '../session/session.ts';
import type { Timeline } from '../session/timeline.ts';
import { t } from '../strings/index.ts';
import { AudienceChat } from './audience-chat.tsx';
import { Chat, useUnread } from './chat.tsx';
import { MoveBox, MoveList } from './moves.tsx';
import { MatchActions } from './offers.tsx';
import { ReactionButtons } from './reactions.tsx';
import { ReplayControls, useReplayKeys } from './replay-controls.tsx';
import { Results } from './results.tsx';
import { chosenTab, isBeside, isUnfolded, isWide, type Tab } from './tabs.ts';
import './panel.css';

export function Panel(props: {
  readonly session: TableSession;
  readonly timeline: Timeline;
  readonly chat: ChatMemory;
}): JSX.Element {
  const { session, timeline, chat } = props;
  const { view, chat: lines, audience, presence } = session.standing.value;
  const isSeated = session.mySeats.value.length > 0;
  const isOver = timeline.isEarlier.value || view.result !== null;
  const analysis = isOver ? session.game.review : mayAnalyse(session) && session.game.analysis;
  const hasCompany = view.seats.some(
    (player, seat) => !player?.bot && !session.mySeats.value.includes(seat),
  );
  const [crowd] = useState(() => audienceMemory(view.id, chat));
  const hasAudience =
    mayListen(session) && isAudienceChatOn(view) && (!isSeated || audience.lines.length > 0);
  const chatName = chat.muted.get() ? t().chatMuted : t().chat;
  const tabs: Partial<Record<Tab, string>> = {
    moves: t().moves,
    ...(isSeated && (hasCompany || lines.length > 0) && { chat: chatName }),
    ...(hasAudience && { audience: isSeated ? t().audience.title : t().chat }),
    ...(analysis && { analysis: isOver ? t().review : t().analysis }),
  };

  const chosen = chosenTab.value && tabs[chosenTab.value] ? chosenTab.value : null;
  const open = chosen ?? (isWide.value ? 'moves' : null);
  const isTalking = open === 'chat' || open === 'audience';
  const unread: Partial<Record<Tab, number>> = {
    chat: useUnread(session, chat, { lines, isVisible: open === 'chat', isSpoken: true }),
    audience: useUnread(session, crowd, {
      lines: audience.lines,
      isVisible: open === 'audience',
      // A crowd would drown out the moves.
      isSpoken: open === 'audience' && lineGapMs(presence.watching) === lineGapMs(0),
    }),
  };
  const element = useRef<HTMLDivElement>(null);
  useReplayKeys(session, timeline);
  useLayoutEffect(() => {
    if (!chosen) chosenTab.value = null;
    timeline.isReviewing.value = open === 'analysis' && isOver;
  });
  // A player's new match needs the whole screen, but not at the cost of a conversation.
  useLayoutEffect(() => {
    if (isSeated && isUnfolded.value && chosen !== 'chat') chosenTab.value = null;
  }, [view.match?.number]);
  useLayoutEffect(() => {
    if (isUnfolded.value) element.current?.scrollIntoView();
  }, [chosen]);
  useEffect(() => {
    if (open === 'analysis' || (open === 'moves' && (isSeated || chosen))) timeline.loadRecord();
  }, [isSeated, open, chosen]);

  const hasResults = (view.match?.number ?? 0) > 1;
  return (
    <div class={`panel ${open ? `open ${open}-open` : ''}`} ref={element}>
      <div class={`panel-bar ${hasAudience ? 'crowded' : ''}`}>
        {(Object.keys(tabs) as Tab[]).map((tab) => (
          <button
            key={tab}
            type="button"
            class="tab"
            aria-expanded={tab === open}
            onClick={() => {
              chosenTab.value = tab === open && !isWide.value ? null : tab;
            }}
          >
            {tabs[tab]}
            <Unread count={unread[tab]} />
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
      {hasResults && (open ? !isTalking : isOver) && (
        <Results table={session} timeline={timeline} />
      )}
      {open === 'chat' && <Chat table={session} memory={chat} />}
      {open === 'audience' && <AudienceChat table={session} memory={crowd} />}
      {open === 'moves' && <MoveList table={session} timeline={timeline} />}
      {!open && (session.game.square || isBeside.value) && (
        <div class="panel-spare">
          <MoveList table={session} timeline={timeline} />
        </div>
      )}
      {open === 'analysis' && analysis && (
        <AnalysisTab table={session} timeline={timeline} part={analysis} isOver={isOver} />
      )}
      {open && !isTalking && <ReplayControls table={session} timeline={timeline} />}
      {open === 'moves' && <MoveBox table={session} />}
    </div>
  );
}

function Unread({ count }: { readonly count: number | undefined }): JSX.Element | null {
  if (!count) return null;
  return (
    <span class="unread" role="img" aria-label={t().unread(count)}>
      {count > 9 ? '9+' : count}
    </span>
  );
}

function AnalysisTab(props: {
  readonly table: LiveTable;
  readonly timeline: Timeline;
  readonly part: Lazy<ComponentType<PanelProps>>;
  readonly isOver: boolean;
}): JSX.Element {
  const { table, timeline } = props;
  const record = timeline.record.value;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <section class="panel-body insight" aria-label={t().analysis} tabIndex={0}>
      <AwaitPart from={props.part}>
        {(Part) =>
          record && Boolean(record.result) === props.isOver ? (
            <Part
              key={record.match}
              position={table.position.value}
              record={record}
              goTo={timeline.goTo}
            />
          ) : (
            <Placeholder pending={timeline.pending.value} />
          )
        }
      </AwaitPart>
    </section>
  );
}
