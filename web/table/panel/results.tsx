import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { verdictOf, winnerOf } from '../../../core/results.ts';
import { t as common } from '../../i18n/strings/index.ts';
import { useShowMore } from '../../lib/use-show-more.ts';
import { showDialog } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { resultHeadline } from '../session/headline.ts';
import type { LiveTable } from '../session/live-table.ts';
import { botLevel } from '../session/position.ts';
import type { Timeline } from '../session/timeline.ts';
import { t } from '../strings/index.ts';
import { Archive } from './archive.tsx';
import './results.css';

const DRAWN_AT_ONCE = 50;

interface Props {
  readonly table: LiveTable;
  readonly timeline: Timeline;
}

/** The table's matches as a strip of results. Each opens its match. */
export function Results({ table, timeline }: Props): JSX.Element {
  const { id, match } = table.standing.value.view;
  const latest = match?.number ?? 0;
  const shown = timeline.match.value;
  const [count, showEarlier] = useShowMore(latest, DRAWN_AT_ONCE);
  const first = Math.max(1, latest - count + 1);
  useEffect(() => void timeline.matches.loadFrom(first), [first, latest]);

  const strip = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const box = strip.current;
    const current = box?.querySelector<HTMLElement>('[aria-current=true]');
    if (box && current)
      box.scrollLeft = current.offsetLeft - (box.clientWidth - current.clientWidth) / 2;
  }, [shown, timeline.matches.finished.value]);

  const downloadAll = (): void => showDialog(<Archive tableId={id} count={latest} />);
  return (
    <div class="results">
      {showEarlier && (
        <IconButton icon="previous" label={t().earlierMatches} onClick={showEarlier} />
      )}
      <ol aria-label={t().matches} ref={strip}>
        {Array.from({ length: latest - first + 1 }, (_, index) => (
          <Outcome key={first + index} table={table} timeline={timeline} number={first + index} />
        ))}
      </ol>
      <IconButton icon="archive" label={t().downloadAll} onClick={downloadAll} />
    </div>
  );
}

function Outcome({ table, timeline, number }: Props & { readonly number: number }): JSX.Element {
  const { view, role } = table.standing.value;
  const { result, players = [] } = timeline.matches.finished.value.get(number) ?? {};
  const isLive = !result && number === view.match?.number;
  const winner = players.find(({ person }) => result && person === winnerOf(result));
  const mine = players.filter(({ person }) => role.people.includes(person));

  function brief(): string {
    if (!result) return isLive ? t().live : '…';
    if (winner) return winner.bot ? botLevel(table.game, winner.bot) : winner.name;
    return verdictOf(result) === 'tie' ? resultHeadline(table.game, result, players).text : '–';
  }
  const full = result
    ? resultHeadline(table.game, result, players).text
    : isLive
      ? t().live
      : common().loading;
  const look = winner && mine.length === 1 ? (winner === mine[0] ? 'won' : 'lost') : undefined;
  return (
    <li>
      <button
        type="button"
        class={look}
        aria-label={t().matchResult(number, full)}
        title={t().matchResult(number, full)}
        aria-current={number === timeline.match.value}
        onClick={() => timeline.showMatch(number)}
      >
        <small>{number}</small> <bdi>{brief()}</bdi>
      </button>
    </li>
  );
}
