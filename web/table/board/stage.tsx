import type { JSX } from 'preact';
import type { BoardProps } from '../../games/board.ts';
import { accepted } from '../../ui/notice.tsx';
import type { LiveTable } from '../session/live-table.ts';

/** The seat that may move on the board as it is shown. */
export function movingSeat(table: LiveTable): number | null {
  const { view } = table.standing.value;
  const seat = table.seat.value;
  if (seat === null || table.past.value || view.status !== 'playing') return null;
  return view.seats[seat]?.out ? null : seat;
}

export async function play(table: LiveTable, move: string): Promise<boolean> {
  const seat = movingSeat(table);
  // A second tap while the first is on its way is a double click, not a mistake to explain.
  if (seat === null || table.standing.value.pending) return false;
  return accepted(await table.connection.move(seat, move), table.game.strings().refusals);
}

/** Players get no analysis while their match runs. */
export function mayAnalyse(table: LiveTable): boolean {
  const { view } = table.standing.value;
  const isSpectator = table.hasConnected.value && table.mySeats.value.length === 0;
  return view.result !== null || (view.match !== null && view.analysis && isSpectator);
}

/** What the page's later code may add. */
export interface StageExtras extends Pick<BoardProps, 'actions'> {
  /** Draws something in place of the game's board. */
  draw?(tray: BoardProps['tray']): JSX.Element;
}

export function Stage(
  props: { readonly table: LiveTable } & Pick<BoardProps, 'playOn' | 'tray'> & StageExtras,
): JSX.Element {
  const { table } = props;
  const isDone =
    table.seat.value !== null && !table.past.value && table.position.value.result !== null;
  const { pending, live } = table.standing.value;
  const seat = movingSeat(table);
  return (
    <div
      class={`stage ${!live && table.hasConnected.value ? 'stale' : ''}`}
      // On a shared device, the same button acts for the next player.
      data-meaning={seat}
    >
      {props.draw?.(props.tray) ?? (
        <table.game.Board
          {...table.position.value}
          seat={seat}
          pending={pending?.seat === seat ? pending.move : null}
          compact={false}
          analysis={mayAnalyse(table)}
          strict={table.standing.value.view.strict}
          tray={props.tray}
          playOn={isDone ? props.playOn : undefined}
          actions={props.actions}
          play={(move) => play(table, move)}
        />
      )}
    </div>
  );
}
