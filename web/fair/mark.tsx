import type { JSX } from 'preact';
import { useLazy } from '../kit/lazy.ts';
import { Button } from '../parts/button.tsx';
import { Dialog, showDialog } from '../parts/dialog.tsx';
import { Icon, IconButton } from '../parts/icon.tsx';
import type { Table } from '../table/table.ts';
import { t } from './strings/index.ts';
import type { DiceWatch } from './watch.ts';
import './fair.css';

export interface FairProps {
  readonly table: Table;
  readonly dice: DiceWatch;
}

const loadReport = (): Promise<typeof import('./report.tsx')> => import('./report.tsx');

/** A quiet shield while every throw checks out, and a banner once one has not. */
export function FairMark(props: FairProps): JSX.Element | null {
  const { table, dice } = props;
  if (!table.standing.value.view.dice) return null;
  const explain = (): void => showDialog(<FairDialog {...props} />);
  const fault = dice.fault();
  if (!fault) {
    return <IconButton icon="fair" label={t().mark(dice.checked.value)} onClick={explain} />;
  }
  return (
    <div class="dice-warning" role="alert">
      <Icon name="warning" />
      <p>
        <strong>{t().warning}</strong>
        <span> {t().faults[fault]}</span>
      </p>
      <Button look="small" onClick={explain}>
        {t().details}
      </Button>
    </div>
  );
}

function FairDialog(props: FairProps): JSX.Element {
  const Report = useLazy(loadReport);
  return (
    <Dialog title={t().title}>{Report ? <Report {...props} /> : <p>{t().checking}</p>}</Dialog>
  );
}
