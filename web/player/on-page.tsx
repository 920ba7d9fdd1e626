// All of this folder that a table's or a tournament's page uses. It is loaded after the page.
import type { JSX } from 'preact';
import type { Place } from '../../core/player/summary.ts';
import { Button } from '../ui/button.tsx';
import { showDialog } from '../ui/dialog.tsx';
import { FindSeat } from './dialogs.tsx';
import { closeNotifications } from './notifications.ts';
import { NotifyOffer, NotifyToggle } from './notify-controls.tsx';
import { t } from './strings/index.ts';
import { keepInSync } from './sync.ts';

function start(place: Place): void {
  keepInSync(place);
  closeNotifications();
  addEventListener('visibilitychange', closeNotifications);
}

function FindSeatButton(): JSX.Element {
  return (
    <Button look="quiet small" onClick={() => showDialog(<FindSeat />)}>
      {t().findSeat}
    </Button>
  );
}

export default { start, NotifyOffer, NotifyToggle, FindSeatButton };
