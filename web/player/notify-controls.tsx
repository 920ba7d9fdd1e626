import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../ui/button.tsx';
import { Dialog, showDialog } from '../ui/dialog.tsx';
import { Toggle } from '../ui/fields.tsx';
import { notify, refusalText } from '../ui/notice.tsx';
import { hasDeclined, subscription, turnOff, turnOn } from './notifications.ts';
import { t } from './strings/index.ts';

const isTurningOn = signal(false);

async function ask(): Promise<void> {
  if (isTurningOn.value) return;
  isTurningOn.value = true;
  const failure = await turnOn();
  isTurningOn.value = false;
  hasDeclined.set(typeof failure === 'string');
  if (failure === null) return notify(t().notificationsOn);
  showDialog(
    <Dialog title={t().noNotifications}>
      <p>{typeof failure === 'string' ? t().obstacles[failure] : refusalText(failure.error)}</p>
    </Dialog>,
  );
}

function decline(): void {
  hasDeclined.set(true);
  turnOff();
}

/** For a moment when the player has to wait. It is not shown to anyone who has made up their mind. */
export function NotifyOffer(): JSX.Element | null {
  if (subscription.get() || hasDeclined.get()) return null;
  return (
    <Button look="small" onClick={ask}>
      {isTurningOn.value ? t().turningOn : t().notifyMe}
    </Button>
  );
}

export function NotifyToggle(): JSX.Element {
  return (
    <Toggle
      label={t().notifications}
      value={subscription.get() !== null || isTurningOn.value}
      onChange={(isOn) => (isOn ? ask() : decline())}
    />
  );
}
