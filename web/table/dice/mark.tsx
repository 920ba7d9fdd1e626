import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { useLazy } from '../../ui/lazy.ts';
import type { LiveTable } from '../session/live-table.ts';
import { t } from '../strings/index.ts';
import type { DiceCheck } from './check.ts';
import './fair.css';

export interface FairProps {
  readonly table: LiveTable;
  readonly dice: DiceCheck;
}

const loadReport = (): Promise<typeof import('./report.tsx')> => import('./report.tsx');

/** A quiet shield while every throw checks out, and a banner once one has not. */
export function FairMark(props: FairProps): JSX.Element | null {
  const { table, dice } = props;
  if (!table.standing.value.view.dice) return null;
  const explain = (): void => showDialog(<FairDialog {...props} />);
  const fault = dice.fault();
  if (!fault) {
    return <IconButton icon="fair" label={t().dice.mark(dice.checked.value)} onClick={explain} />;
  }
  return (
    <div class="dice-warning" role="alert">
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

function FairDialog(props: FairProps): JSX.Element {
  const Report = useLazy(loadReport);
  return (
    <Dialog title={t().dice.title}>
      {Report ? <Report {...props} /> : <p>{t().dice.checking}</p>}
    </Dialog>
  );
}
