import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { isRefused } from '../../../core/refusal.ts';
import { announce } from '../../lib/announce.ts';
import { useKeys } from '../../lib/keys.ts';
import { IconButton } from '../../ui/icon.tsx';
import { copyLink } from '../../ui/link-box.tsx';
import { accepted } from '../../ui/notice.tsx';
import { downloadRecord } from '../records/download.ts';
import { loadRecord } from '../records/read.ts';
import { isOnServer } from '../session/commands.ts';
import { watchLink } from '../session/links.ts';
import type { LiveTable } from '../session/live-table.ts';
import { moveQuery } from '../session/move-link.ts';
import { moveText } from '../session/narrate.ts';
import type { Timeline } from '../session/timeline.ts';
import { t } from '../strings/index.ts';

export function ReplayControls(props: {
  readonly table: LiveTable;
  readonly timeline: Timeline;
}): JSX.Element | null {
  const { table, timeline } = props;
  const { id } = table.standing.value.view;
  const match = timeline.match.value;
  const plies = timeline.plies.value;
  const ply = timeline.ply.value;
  if (match === 0) return null;

  async function copy(): Promise<void> {
    const record = timeline.record.value ?? (await loadRecord(id, match));
    if (isRefused(record)) accepted(record);
    else await copyLink(watchLink(table) + moveQuery(record, ply));
  }

  const step = (icon: 'first' | 'previous' | 'next' | 'last', to: number): JSX.Element => (
    <IconButton
      icon={icon}
      label={t()[`${icon}Move`]}
      disabled={to === ply || to < 0 || to > plies}
      onClick={() => timeline.goTo(to)}
    />
  );
  return (
    <div class="replay">
      {step('first', 0)}
      {step('previous', ply - 1)}
      <input
        type="range"
        aria-label={t().slider}
        aria-valuetext={table.past.value?.title ?? t().lastMove}
        max={plies}
        value={ply}
        onInput={(event) => timeline.goTo(event.currentTarget.valueAsNumber)}
      />
      {step('next', ply + 1)}
      {step('last', plies)}
      {isOnServer(table) && <IconButton icon="link" label={t().linkToMove} onClick={copy} />}
      <IconButton icon="download" label={t().download} onClick={() => downloadRecord(id, match)} />
    </div>
  );
}

/** The keys that step through a match, and what a screen reader says at each step. */
export function useReplayKeys(table: LiveTable, timeline: Timeline): void {
  useKeys({
    arrowleft: () => timeline.goTo(timeline.ply.value - 1),
    arrowright: () => timeline.goTo(timeline.ply.value + 1),
    home: () => timeline.goTo(0),
    end: () => timeline.goTo(Infinity),
  });
  const past = timeline.record.value && table.past.value?.position;
  useEffect(() => {
    const move = past?.recent.at(-1);
    if (move) announce(moveText(table.game, past?.names[move.seat] ?? '', move));
  }, [past?.ply]);
}
