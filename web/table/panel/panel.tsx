import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { seatsWhere } from '../../../core/table/view.ts';
import type { PanelProps } from '../../games/board.ts';
import { announce } from '../../lib/announce.ts';
import { useKeys } from '../../lib/keys.ts';
import { type Lazy, useLazy } from '../../ui/lazy.ts';
import { mayAnalyse } from '../board/stage.tsx';
import type { History } from '../session/history.ts';
import { moveText } from '../session/narrate.ts';
import type { Table } from '../session/table.ts';
import type { Visit } from '../session/visit.ts';
import { t } from '../strings/index.ts';
import { Chat, useUnread } from './chat.tsx';
import { MoveBox, MoveList, ReplayControls } from './moves.tsx';
import { MatchActions, OpenOffer } from './offers.tsx';
import { ReactionButtons } from './reactions.tsx';
import './panel.css';

type Tab = 'moves' | 'chat' | 'insight';

/** The layout in which the panel has a column of its own, and so is always open. */
const wideScreen = matchMedia('(min-aspect-ratio: 5 / 4)');
const isWide = signal(wideScreen.matches);
wideScreen.addEventListener('change', () => {
  isWide.value = wideScreen.matches;
});

export function Panel(props: { readonly visit: Visit; readonly history: History }): JSX.Element {
  const { visit, history } = props;
  const { view } = visit.standing.value;
  const isSeated = visit.mySeats.value.length > 0;
  const insight = insightOnOffer(visit);
  const hasCompany = view.seats.some(
    (player, seat) => !player?.bot && !visit.mySeats.value.includes(seat),
  );
  const tabs: Partial<Record<Tab, string>> = {
    moves: t().moves,
    ...(isSeated && hasCompany && { chat: t().chat }),
    ...(insight && { insight: view.result ? t().review : t().analysis }),
  };

  const [chosen, setChosen] = useState<Tab | null>(null);
  const open = chosen && tabs[chosen] ? chosen : isWide.value ? 'moves' : null;
  const unread = useUnread(visit, open === 'chat');
  useReplayKeys(visit, history);
  // On a phone an open panel shrinks the board, which a new match needs whole.
  useLayoutEffect(() => {
    if (!isWide.value) setChosen(null);
  }, [view.match?.number]);
  useEffect(() => {
    if (isSeated && open === 'moves') history.want();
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
            <MatchActions table={visit} />
          ) : (
            visit.greeted.value && seatsWhere(view).length > 0 && <ReactionButtons table={visit} />
          )}
        </span>
      </div>
      <OpenOffer table={visit} />
      {open === 'chat' && <Chat table={visit} />}
      {open === 'moves' && <MoveList table={visit} history={history} />}
      {open === 'insight' && insight && <Insight table={visit} history={history} part={insight} />}
      {open && open !== 'chat' && <ReplayControls table={visit} history={history} />}
      {open === 'moves' && <MoveBox table={visit} />}
    </div>
  );
}

function insightOnOffer(visit: Visit): Lazy<ComponentType<PanelProps>> | undefined {
  if (!mayAnalyse(visit)) return undefined;
  return visit.standing.value.view.result ? visit.game.review : visit.game.analysis;
}

function Insight(props: {
  readonly table: Table;
  readonly history: History;
  readonly part: Lazy<ComponentType<PanelProps>>;
}): JSX.Element {
  const { table, history } = props;
  const Part = useLazy(props.part);
  const record = history.record.value;
  useEffect(history.want);
  const isCurrent = record && !record.result === !table.standing.value.view.result;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <section class="panel-body insight" aria-label={t().analysis} tabIndex={0}>
      {Part && isCurrent && (
        <Part position={table.position.value} record={record} goTo={history.goTo} />
      )}
    </section>
  );
}

function useReplayKeys(table: Table, history: History): void {
  useKeys({
    arrowleft: () => history.goTo(history.ply.value - 1),
    arrowright: () => history.goTo(history.ply.value + 1),
    home: () => history.goTo(0),
    end: () => history.goTo(Infinity),
  });
  const past = table.past.value;
  useEffect(() => {
    const move = past?.recent.at(-1);
    if (move) announce(moveText(table.game, past?.names[move.seat] ?? '', move));
  }, [past?.ply]);
}
