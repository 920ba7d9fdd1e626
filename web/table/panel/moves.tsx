import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_MOVE_LENGTH } from '../../../core/limits.ts';
import { t as common } from '../../i18n/strings/index.ts';
import { Button } from '../../ui/button.tsx';
import { Die } from '../../ui/dice.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { copyLink } from '../../ui/link-box.tsx';
import { movingSeat, play } from '../board/stage.tsx';
import { downloadRecord } from '../session/download.ts';
import type { LiveTable } from '../session/live-table.ts';
import { playerAt } from '../session/past.ts';
import { matchName, playerName } from '../session/position.ts';
import { moveLink, type Timeline } from '../session/timeline.ts';
import { t } from '../strings/index.ts';
import { Entry } from './entry.tsx';

/** A long craps match has thousands of moves, so only those around the one shown are drawn. */
const DRAWN_EACH_WAY = 100;

interface Props {
  readonly table: LiveTable;
  readonly timeline: Timeline;
}

export function MoveList({ table, timeline }: Props): JSX.Element {
  const { view } = table.standing.value;
  const plies = view.match?.ply ?? 0;
  const shown = timeline.ply.value;
  const moves = timeline.moves.value;
  const record = timeline.record.value;
  const firstKnown = plies - moves.length;
  const from = Math.max(firstKnown, shown - DRAWN_EACH_WAY);
  const to = Math.min(plies, shown + DRAWN_EACH_WAY);

  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    const current = box?.querySelector<HTMLElement>('[aria-current=step]');
    if (!box) return;
    if (box.contains(document.activeElement)) current?.focus({ preventScroll: true });
    box.scrollTop = current ? current.offsetTop - box.clientHeight / 2 : 0;
  }, [shown, from]);

  if (plies === 0) return <p class="panel-body empty muted">{t().noMoves}</p>;
  return (
    <div class="panel-body" ref={list}>
      {from > 0 && (
        <Button
          look="quiet small"
          onClick={() => (from === firstKnown ? timeline.loadRecord() : timeline.goTo(from))}
        >
          {t().earlierMoves}
        </Button>
      )}
      <ol class="moves" aria-label={t().moves}>
        {moves.slice(from - firstKnown, Math.max(0, to - firstKnown)).map((move, index) => {
          const ply = from + index + 1;
          const player = record?.changes.length ? playerAt(record, move.seat, ply - 1) : undefined;
          return (
            <li key={ply}>
              <button
                type="button"
                aria-current={ply === shown && 'step'}
                tabIndex={ply === Math.max(shown, from + 1) ? 0 : -1}
                onClick={() => timeline.goTo(ply)}
              >
                <span class="muted">{ply}</span>{' '}
                <bdi>
                  {player
                    ? playerName(table.game, player, move.seat)
                    : matchName(table.game, view, move.seat)}
                </bdi>{' '}
                {move.timedOut && <span class="muted">{t().timedOut} </span>}
                <b>{table.game.label(move, ply - 1 - firstKnown, moves)}</b>{' '}
                {move.dice?.map((face, die) => (
                  <Die key={die} face={face} />
                ))}
              </button>
            </li>
          );
        })}
      </ol>
      {to < plies && (
        <Button look="quiet small" onClick={() => timeline.goTo(to)}>
          {t().laterMoves}
        </Button>
      )}
    </div>
  );
}

export function ReplayControls({ table, timeline }: Props): JSX.Element | null {
  const { view } = table.standing.value;
  const plies = view.match?.ply ?? 0;
  const ply = timeline.ply.value;
  if (!view.match) return null;
  return (
    <div class="replay">
      <IconButton
        icon="first"
        label={t().firstMove}
        disabled={ply === 0}
        onClick={() => timeline.goTo(0)}
      />
      <IconButton
        icon="previous"
        label={t().previousMove}
        disabled={ply === 0}
        onClick={() => timeline.goTo(ply - 1)}
      />
      <input
        type="range"
        aria-label={t().slider}
        aria-valuetext={common().replaying(ply, plies)}
        max={plies}
        value={ply}
        onInput={(event) => timeline.goTo(event.currentTarget.valueAsNumber)}
      />
      <IconButton
        icon="next"
        label={t().nextMove}
        disabled={ply === plies}
        onClick={() => timeline.goTo(ply + 1)}
      />
      <IconButton
        icon="last"
        label={t().lastMove}
        disabled={ply === plies}
        onClick={() => timeline.goTo(plies)}
      />
      <IconButton
        icon="link"
        label={t().linkToMove}
        onClick={() => copyLink(moveLink(view, ply))}
      />
      <IconButton icon="download" label={t().download} onClick={() => downloadRecord(table)} />
    </div>
  );
}

export function MoveBox({ table }: { readonly table: LiveTable }): JSX.Element | null {
  if (movingSeat(table) === null) return null;
  return (
    <Entry
      label={t().typeMove}
      sendLabel={t().playMove}
      send={(typed) => play(table, typed)}
      input={{
        placeholder: `${t().typeMove}: ${table.game.strings().moveExample}`,
        maxLength: MAX_MOVE_LENGTH,
        autocapitalize: 'off',
        spellcheck: false,
      }}
    />
  );
}
