import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import type { LiveTable } from '../session/live-table.ts';
import { t } from '../strings/index.ts';
import './device-mark.css';

/** Takes the place of Share and of the dice's shield at a table that the server does not know. */
export function DeviceMark({ table }: { readonly table: LiveTable }): JSX.Element {
  return (
    <Button look="small device-mark" onClick={() => showDialog(<Explanation table={table} />)}>
      {t().device.mark}
    </Button>
  );
}

function Explanation({ table }: { readonly table: LiveTable }): JSX.Element {
  const { dice, clock } = table.standing.value.view;
  return (
    <Dialog title={t().device.mark}>
      <p>{t().device.detail}</p>
      {clock && <p>{t().device.clocks}</p>}
      {dice && <p>{t().device.dice}</p>}
    </Dialog>
  );
}
