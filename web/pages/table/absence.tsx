import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Seat } from '../../../core/game.ts';
import { LONG_ABSENCE_MS } from '../../../core/table/absence.ts';
import { deadlineOf, isServerBot, missingSeats, seatsWhere } from '../../../core/table/view.ts';
import { useHasPassed } from '../../lib/use-passed.ts';
import { isDropIn, matchNumber, send } from '../../table/session/commands.ts';
import type { LiveTable } from '../../table/session/live-table.ts';
import { seatName } from '../../table/session/position.ts';
import { t } from '../../table/strings/index.ts';
import { Button } from '../../ui/button.tsx';
import { closeDialog, Dialog, showDialog } from '../../ui/dialog.tsx';

interface Props {
  readonly table: LiveTable;
}

/** What a player can do about somebody who never came, or who has gone and holds up the match. */
export function Absence({ table }: Props): JSX.Element | null {
  const { view } = table.standing.value;
  const gone = useLongGone(table);
  const seat = table.seat.value;
  if (seat === null || view.status !== 'playing' || view.seats[seat]?.out) return null;

  if (gone !== undefined) {
    return (
      <Button look="small" onClick={() => showDialog(<Remedies table={table} absent={gone} />)}>
        {t().stopWaiting}
      </Button>
    );
  }
  if (isDropIn(table) || view.limitAt !== null) return null;
  if (missingSeats(view).every((other) => table.mySeats.value.includes(other))) return null;
  return (
    <Button
      look="small"
      onClick={() => send(table, { type: 'call-off', match: matchNumber(table) }, seat)}
    >
      {t().callOff}
    </Button>
  );
}

/**
 * A seat that the match waits for in vain. The page knows of an absence only since it was opened,
 * so it may be early; the server has the last word.
 */
function useLongGone(table: LiveTable): Seat | undefined {
  const { view, presence } = table.standing.value;
  const { serverNow } = table.connection;
  const seenAt = useRef(new Map<Seat, number>()).current;
  const wereHere = useRef(presence.connected);
  for (const seat of wereHere.current) seenAt.set(seat, serverNow());
  wereHere.current = presence.connected;

  const lastSeen = (seat: Seat): number =>
    Math.max(view.seats[seat]?.activeAt ?? 0, seenAt.get(seat) ?? 0);
  const [absent] = seatsWhere(view, (player, seat) => {
    if (isServerBot(player) || presence.connected.includes(seat)) return false;
    if (table.mySeats.value.includes(seat)) return false;
    const isTimed = deadlineOf(view, seat) !== null;
    return !isDropIn(table) && view.turn.includes(seat) && !isTimed;
  }).sort((a, b) => lastSeen(a) - lastSeen(b));
  const dueAt = absent === undefined ? Infinity : lastSeen(absent) + LONG_ABSENCE_MS;
  return useHasPassed(dueAt, serverNow) ? absent : undefined;
}

function Remedies({ table, absent }: Props & { readonly absent: Seat }): JSX.Element {
  const { view } = table.standing.value;
  const name = seatName(table.game, view, absent);
  const match = useRef(matchNumber(table)).current;
  const canGoOn = seatsWhere(view, ({ out }, seat) => !out && seat !== absent).length > 1;
  const choice = (text: string, type: 'drop' | 'call-off'): JSX.Element => (
    <Button
      onClick={() => {
        closeDialog();
        send(
          table,
          type === 'drop' ? { type, seat: absent, match } : { type, match },
          table.seat.value ?? undefined,
        );
      }}
    >
      {text}
    </Button>
  );
  return (
    <Dialog title={t().hasGone(name)}>
      <p>{t().hasGoneDetail}</p>
      {canGoOn && choice(t().goOnWithout(name), 'drop')}
      {choice(t().callOff, 'call-off')}
      <Button look="quiet" onClick={closeDialog}>
        {t().keepWaiting}
      </Button>
    </Dialog>
  );
}
