import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_MOVE_LENGTH } from '../../../core/limits.ts';
import type { ListedMove } from '../../games/board.ts';
import { Button } from '../../ui/button.tsx';
import { Die } from '../../ui/dice.tsx';
import { Placeholder } from '../../ui/loading.tsx';
import { movingSeat, play } from '../board/stage.tsx';
import type { LiveTable } from '../session/live-table.ts';
import { nameIn } from '../session/position.ts';
import type { Timeline } from '../session/timeline.ts';
import { t } from '../strings/index.ts';
import { Entry } from './entry.tsx';
import './moves.css';

/** A long craps match has thousands of moves, so only those around the one shown are drawn. */
const DRAWN_EACH_WAY = 100;

export function MoveList(props: {
  readonly table: LiveTable;
  readonly timeline: Timeline;
}): JSX.Element {
  const { table, timeline } = props;
  const { game } = table;
  const plies = timeline.plies.value;
  const shown = timeline.ply.value;
  const moves = timeline.moves.value;
  const firstKnown = plies - moves.length;
  const from = Math.max(firstKnown, shown - DRAWN_EACH_WAY);
  const to = Math.min(plies, shown + DRAWN_EACH_WAY);

  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    const current = box?.querySelector<HTMLElement>('[aria-current=step]');
    if (!box) return;
    if (box.contains(document.activeElement)) current?.focus({ preventScroll: true });
    // It reports the box's first size too.
    const resizes = new ResizeObserver(() => {
      box.scrollTop = current
        ? current.offsetTop - (box.clientHeight - current.clientHeight) / 2
        : 0;
    });
    resizes.observe(box);
    return () => resizes.disconnect();
  }, [shown, from, timeline.match.value]);

  if (plies === 0) {
    const isKnown = !timeline.isEarlier.value || timeline.record.value;
    return <p class="panel-body empty muted">{isKnown && t().noMoves}</p>;
  }
  const listed = game.numbering?.list(moves, timeline.endState.value);
  const isMissing = from > 0 && from === firstKnown;
  return (
    <div class="panel-body" ref={list}>
      {isMissing && timeline.pending.value !== 'loading' ? (
        <Placeholder pending={timeline.pending.value} />
      ) : (
        from > 0 && (
          <Button
            look="quiet small"
            onClick={() => (isMissing ? timeline.loadRecord() : timeline.goTo(from))}
          >
            {t().earlierMoves}
          </Button>
        )
      )}
      <ol class={listed ? 'moves marked' : 'moves by-turn'} aria-label={t().moves}>
        {moves.slice(from - firstKnown, Math.max(0, to - firstKnown)).map((move, index, drawn) => {
          const ply = from + index + 1;
          const { number, label, mark, isChoice }: ListedMove = listed?.[ply - 1 - firstKnown] ?? {
            number: ply,
            label: game.label(move),
          };
          const isNamed = listed ? isChoice : drawn[index - 1]?.person !== move.person;
          return (
            <li key={ply} class={isNamed ? 'named' : undefined}>
              <button
                type="button"
                aria-current={ply === shown && 'step'}
                tabIndex={ply === Math.max(shown, from + 1) ? 0 : -1}
                onClick={() => timeline.goTo(ply)}
              >
                {number && <small>{number}</small>}{' '}
                <bdi class={isNamed ? undefined : 'visually-hidden'}>
                  {nameIn(game, timeline.players.value, move.person)}
                </bdi>{' '}
                {mark}
                {(move.timedOut || move.away) && (
                  <small>{move.away ? t().wasAway : t().timedOut} </small>
                )}
                <b>{label}</b>{' '}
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

const typed = signal('');
const draft = {
  get: () => typed.value,
  set(text: string): void {
    typed.value = text;
  },
};

export function MoveBox({ table }: { readonly table: LiveTable }): JSX.Element | null {
  if (movingSeat(table) === null) return null;
  return (
    <Entry
      label={t().typeMove}
      sendLabel={t().playMove}
      draft={draft}
      send={(move) => play(table, move)}
      input={{
        placeholder: `${t().typeMove}: ${table.game.strings().moveExample}`,
        maxLength: MAX_MOVE_LENGTH,
        autocapitalize: 'off',
        spellcheck: false,
      }}
    />
  );
}
