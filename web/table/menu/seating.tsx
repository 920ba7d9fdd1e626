import type { JSX } from 'preact';
import { hasQuorum } from '../../../core/table/view.ts';
import { t as common } from '../../i18n/strings/index.ts';
import { Button } from '../../ui/button.tsx';
import { closeDialog, Dialog, showDialog } from '../../ui/dialog.tsx';
import { NameInput, onSubmit } from '../../ui/form.tsx';
import { isDropIn, isHost, send } from '../session/commands.ts';
import { botLevel } from '../session/position.ts';
import { botCommand } from '../session/seat-bot.ts';
import { canSit, sit, type TableSession } from '../session/session.ts';
import { t } from '../strings/index.ts';

interface Props {
  readonly session: TableSession;
}

/** The ways to fill a free seat other than waiting for a guest. */
export function FillSeat({ session }: Props): JSX.Element | null {
  const { view } = session.standing.value;
  const bots = session.game.rules.botNames(view.options, view.seats.length);
  const takesBot = view.seats.includes(null) && (view.status !== 'playing' || isDropIn(session));
  if (!canSit(session)) return null;
  return (
    <div class="row wrap even">
      {isHost(session) && takesBot && bots.length > 0 && (
        <Button look="small" onClick={() => showDialog(<AddBot session={session} bots={bots} />)}>
          {t().addComputer}
        </Button>
      )}
      {session.mySeats.value.length > 0 && (
        <Button look="small" onClick={() => showDialog(<AddLocal session={session} />)}>
          {t().addLocal}
        </Button>
      )}
    </div>
  );
}

export function canStart({ game, standing }: TableSession): boolean {
  const { view } = standing.value;
  return hasQuorum(view, game.rules.seating(view.options));
}

function AddBot({ session, bots }: Props & { readonly bots: readonly string[] }): JSX.Element {
  return (
    <Dialog title={t().level}>
      {bots.map((bot) => (
        <Button
          key={bot}
          onClick={() => {
            closeDialog();
            send(session, botCommand(session.game, session.saved, bot), 'host');
          }}
        >
          {botLevel(session.game, bot)}
        </Button>
      ))}
    </Dialog>
  );
}

function AddLocal({ session }: Props): JSX.Element {
  const seat = session.standing.value.view.seats.findIndex((player) => !player || player.reopened);
  return (
    <Dialog title={t().addLocal}>
      <form
        class="stack"
        onSubmit={onSubmit((fields) => {
          closeDialog();
          sit(session, `${fields.get('name')}`);
        })}
      >
        <NameInput label={t().playerName} initial={common().player(seat + 1)} />
        <button type="submit" class="button primary">
          {common().sitDown}
        </button>
      </form>
    </Dialog>
  );
}
