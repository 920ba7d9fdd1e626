import type { JSX } from 'preact';
import type { Seat } from '../../../core/game.ts';
import { type OfferKind, seatsWhere } from '../../../core/table/view.ts';
import { useHasPassed } from '../../lib/use-passed.ts';
import { Button } from '../../ui/button.tsx';
import { confirmFirst } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { isDropIn, matchNumber, send } from '../session/commands.ts';
import type { LiveTable } from '../session/live-table.ts';
import { seatName } from '../session/position.ts';
import { t } from '../strings/index.ts';
import './offers.css';

interface Props {
  readonly table: LiveTable;
}

export async function offer(table: LiveTable, kind: OfferKind, next?: true): Promise<void> {
  const { match } = table.standing.value.view;
  const lastMover = table.mySeats.value.find((seat) => seat === match?.recent.at(-1)?.seat);
  // On a shared device the move to take back is the last one, not that of whoever is up next.
  const seat = (kind === 'takeback' ? lastMover : undefined) ?? table.seat.value;
  if (seat === null) return;
  const command = {
    type: 'offer',
    kind,
    match: matchNumber(table),
    ply: match?.ply,
    next,
  } as const;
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

/** Whether this device has a say in the open offer. */
export function hasOffer(table: LiveTable): boolean {
  const { offer: open, seats, status } = table.standing.value.view;
  const seat = table.seat.value;
  return open !== null && seat !== null && (status !== 'playing' || !seats[seat]?.out);
}

/** While an offer that was turned down cannot be made again, the reason. */
export function useOfferPause(table: LiveTable, kind: OfferKind): string | undefined {
  const player = table.standing.value.view.seats[table.seat.value ?? -1];
  const isOver = useHasPassed(player?.offerAfter?.[kind] ?? 0, table.connection.serverNow);
  return isOver ? undefined : t().refusals['offer-paused'];
}

/** The open offer. What is offered comes first, so that no name can crowd it out. */
export function OpenOffer({ table }: Props): JSX.Element | null {
  const { view } = table.standing.value;
  const open = view.offer;
  const [asked] = awaitedSeats(table);
  const seat = asked ?? table.seat.value;
  if (!open || seat === null) return null;
  const kind = open.next ? 'next' : open.kind;
  const decline = (): unknown => send(table, { type: 'decline', offer: open.id }, seat);
  return asked === undefined ? (
    <div class="offer" data-meaning={open.id}>
      <p>
        <strong>{t().offerTitles[kind]}</strong> <span>{t().awaitingAnswer}</span>
      </p>
      <Button look="small" onClick={decline}>
        {t().withdraw}
      </Button>
    </div>
  ) : (
    <div class="offer asked" data-meaning={open.id}>
      <p>
        <strong>{t().offerTitles[kind]}</strong>{' '}
        <span>{t().offers[kind](seatName(table.game, view, open.by))}</span>
      </p>
      <Button look="small primary" onClick={() => acceptForAll(table)}>
        {t().accept}
      </Button>
      <Button look="small" onClick={decline}>
        {t().decline}
      </Button>
    </div>
  );
}

function hasMoved({ standing, mySeats }: LiveTable): boolean {
  const { ply = 0, recent = [] } = standing.value.view.match ?? {};
  return ply > recent.length || recent.some(({ seat }) => mySeats.value.includes(seat));
}

/** What a player can do in a running match besides moving. */
export function MatchActions({ table }: Props): JSX.Element | null {
  const { view } = table.standing.value;
  const seat = table.seat.value;
  const takebackPause = useOfferPause(table, 'takeback');
  const drawPause = useOfferPause(table, 'draw');
  if (seat === null || view.status !== 'playing' || view.seats[seat]?.out) return null;
  if (isDropIn(table)) return null;
  const playing = seatsWhere(view, ({ out }) => !out);
  const isAmongPeople = playing.length > 1 && playing.every((other) => !view.seats[other]?.bot);
  const canDraw = isAmongPeople && view.limitAt === null;
  const resignation = { type: 'resign', match: matchNumber(table) } as const;
  return (
    <>
      {!view.dice && !view.strict && playing.length > 1 && view.turn.length === 1 && (
        <IconButton
          icon="undo"
          label={t().takeback}
          whyNot={hasMoved(table) ? takebackPause : t().nothingToTakeBack}
          onClick={() => offer(table, 'takeback')}
        />
      )}
      {canDraw && (
        <IconButton
          icon="draw"
          label={t().offerDraw}
          whyNot={drawPause}
          onClick={() => offer(table, 'draw')}
        />
      )}
      <IconButton
        icon="flag"
        label={t().resign}
        onClick={() =>
          confirmFirst({
            question:
              table.mySeats.value.length > 1
                ? t().resignAs(seatName(table.game, view, seat))
                : t().resignQuestion,
            action: t().resign,
            onConfirm: () => send(table, resignation, seat),
          })
        }
      />
    </>
  );
}
