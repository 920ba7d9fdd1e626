import type { JSX } from 'preact';
import type { Seat } from '../../../core/game.ts';
import { type OfferKind, seatsWhere } from '../../../core/table/view.ts';
import { Button } from '../../ui/button.tsx';
import { confirmFirst } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { isDropIn, matchNumber, send } from '../session/commands.ts';
import type { LiveTable } from '../session/live-table.ts';
import { seatName } from '../session/position.ts';
import { t } from '../strings/index.ts';

interface Props {
  readonly table: LiveTable;
}

export async function offer(table: LiveTable, kind: OfferKind): Promise<void> {
  const { match } = table.standing.value.view;
  const lastMover = table.mySeats.value.find((seat) => seat === match?.recent.at(-1)?.seat);
  // On a shared device the move to take back is the last one, not that of whoever is up next.
  const seat = (kind === 'takeback' ? lastMover : undefined) ?? table.seat.value;
  if (seat === null) return;
  const command = { type: 'offer', kind, match: matchNumber(table), ply: match?.ply } as const;
  const isMade = await send(table, command, seat);
  // Those who share this device have agreed among themselves before pressing the button.
  if (isMade && kind !== 'draw') acceptForAll(table);
}

function awaitedSeats(table: LiveTable): Seat[] {
  const open = table.standing.value.view.offer;
  return table.mySeats.value.filter((seat) => open?.awaiting.includes(seat));
}

function acceptForAll(table: LiveTable): void {
  const open = table.standing.value.view.offer;
  if (!open) return;
  for (const seat of awaitedSeats(table)) send(table, { type: 'accept', offer: open.id }, seat);
}

/** The open offer, for the players whom it concerns. */
export function OpenOffer({ table }: Props): JSX.Element | null {
  const { view } = table.standing.value;
  const open = view.offer;
  if (!open) return null;
  const [asked] = awaitedSeats(table);
  const own = table.mySeats.value.includes(open.by) ? open.by : null;
  const seat = asked ?? own;
  if (seat === null) return null;
  const decline = (): unknown => send(table, { type: 'decline', offer: open.id }, seat);
  return asked === undefined ? (
    <div class={`offer ${open.kind}`}>
      <p>{t().awaitingAnswer}</p>
      <Button look="small" onClick={decline}>
        {t().withdraw}
      </Button>
    </div>
  ) : (
    <div class={`offer ${open.kind} asked`} data-meaning={open.id}>
      <p>{t().offers[open.kind](seatName(table.game, view, open.by))}</p>
      <Button look="small primary" onClick={() => acceptForAll(table)}>
        {t().accept}
      </Button>
      <Button look="small" onClick={decline}>
        {t().decline}
      </Button>
    </div>
  );
}

/** What a player can do in a running match besides moving. */
export function MatchActions({ table }: Props): JSX.Element | null {
  const { view } = table.standing.value;
  const seat = table.seat.value;
  if (seat === null || view.status !== 'playing' || view.seats[seat]?.out) return null;
  if (isDropIn(table)) return null;
  const playing = seatsWhere(view, ({ out }) => !out);
  const canDraw = playing.length > 1 && playing.every((other) => !view.seats[other]?.bot);
  const resignation = { type: 'resign', match: matchNumber(table) } as const;
  return (
    <>
      {!view.dice && !view.strict && playing.length > 1 && view.turn.length === 1 && (
        <IconButton
          icon="undo"
          label={t().takeback}
          disabled={view.match?.ply === 0}
          onClick={() => offer(table, 'takeback')}
        />
      )}
      {canDraw && (
        <IconButton icon="draw" label={t().offerDraw} onClick={() => offer(table, 'draw')} />
      )}
      <IconButton
        icon="flag"
        label={t().resign}
        onClick={() =>
          confirmFirst({
            question: t().resignQuestion,
            action: t().resign,
            onConfirm: () => send(table, resignation, seat),
          })
        }
      />
    </>
  );
}
