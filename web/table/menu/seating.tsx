import type { JSX } from 'preact';
import { seatsWhere } from '../../../core/table/view.ts';
import { t as common } from '../../i18n/strings/index.ts';
import { Button } from '../../ui/button.tsx';
import { closeDialog, Dialog, showDialog } from '../../ui/dialog.tsx';
import { NameInput, onSubmit } from '../../ui/form.tsx';
import { isDropIn, isHost, send } from '../session/commands.ts';
import { botCommand } from '../session/seat-bot.ts';
import { canSit, sit, type Visit } from '../session/visit.ts';
import { t } from '../strings/index.ts';

interface Props {
  readonly visit: Visit;
}

/** The ways to fill a free seat other than waiting for a guest. */
export function FillSeat({ visit }: Props): JSX.Element | null {
  const { view } = visit.standing.value;
  const bots = visit.game.rules.botNames(view.options, view.seats.length);
  const takesBot = view.seats.includes(null) && (view.status !== 'playing' || isDropIn(visit));
  if (!canSit(visit)) return null;
  return (
    <div class="row wrap even">
      {isHost(visit) && takesBot && bots.length > 0 && (
        <Button look="small" onClick={() => showDialog(<AddBot visit={visit} bots={bots} />)}>
          {t().addComputer}
        </Button>
      )}
      {visit.mySeats.value.length > 0 && (
        <Button look="small" onClick={() => showDialog(<AddLocal visit={visit} />)}>
          {t().addLocal}
        </Button>
      )}
    </div>
  );
}

export function hasQuorum({ game, standing }: Visit): boolean {
  const { view } = standing.value;
  return seatsWhere(view).length >= game.rules.seating(view.options).min;
}

function AddBot({ visit, bots }: Props & { readonly bots: readonly string[] }): JSX.Element {
  return (
    <Dialog title={t().level}>
      {bots.map((bot) => (
        <Button
          key={bot}
          onClick={() => {
            closeDialog();
            send(visit, botCommand(visit.game, visit.keys, bot), 'host');
          }}
        >
          {visit.game.words().bots[bot] ?? bot}
        </Button>
      ))}
    </Dialog>
  );
}

function AddLocal({ visit }: Props): JSX.Element {
  const seat = visit.standing.value.view.seats.findIndex((player) => !player || player.reopened);
  return (
    <Dialog title={t().addLocal}>
      <form
        class="stack"
        onSubmit={onSubmit((fields) => {
          closeDialog();
          sit(visit, `${fields.get('name')}`);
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
