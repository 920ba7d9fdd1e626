import type { JSX } from 'preact';
import { checkedThrows } from '../../../client/dice-progress.ts';
import { t as common } from '../../i18n/strings/index.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { AwaitPart } from '../../ui/loading.tsx';
import type { LiveTable } from '../session/live-table.ts';
import { t } from '../strings/index.ts';
import type { DiceCheck } from './check.ts';
import './fair.css';

export interface FairProps {
  readonly table: LiveTable;
  readonly dice: DiceCheck;
}

const loadReport = (): Promise<typeof import('./report.tsx')> => import('./report.tsx');

/** A quiet shield while every throw checks out. Anything else gets a row of its own below the header. */
export function FairMark(props: {
  readonly table: LiveTable;
  readonly dice: DiceCheck | null;
}): JSX.Element | null {
  const { table, dice } = props;
  if (!dice) return null;
  const explain = (): void => showDialog(<FairDialog table={table} dice={dice} />);
  const fault = dice.fault();
  if (fault) {
    return (
      <div class="dice-finding failed" role="alert">
        <Icon name="warning" />
        <p>
          <strong>{t().dice.warning}</strong>
          <span> {t().dice.faults[fault]}</span>
        </p>
        <Button look="small" onClick={explain}>
          {t().dice.details}
        </Button>
      </div>
    );
  }
  const note = dice.unread();
  const label = t().dice.mark(checkedThrows(dice.progress.value));
  return (
    <>
      <IconButton icon="fair" label={label} onClick={explain} />
      {note && (
        <div class="dice-finding" role="note">
          <p>{t().dice.notes[note]}</p>
          <IconButton icon="close" label={common().close} onClick={dice.dismiss} />
        </div>
      )}
    </>
  );
}

function FairDialog(props: FairProps): JSX.Element {
  return (
    <Dialog title={t().dice.title}>
      <AwaitPart from={loadReport}>{(Report) => <Report {...props} />}</AwaitPart>
    </Dialog>
  );
}
