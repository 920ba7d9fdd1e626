import { type ReadonlySignal, signal } from '@preact/signals';
import { type DiceChecker, diceChecker } from '../../../client/dice-checker.ts';
import type { Pledge } from '../../../core/dice/types.ts';
import type { Fault } from '../../../core/records/audit.ts';
import { playSound } from '../../lib/sound.ts';
import { stored } from '../../lib/storage.ts';

const KEPT_ROLLS = 8;

/** The latest nonces sent from any tab of this browser, each with the throw that it was for. */
const rolls = stored<readonly string[]>('rolls', []);

/** This browser's own check of a table's dice. */
export interface DiceCheck extends Pick<DiceChecker, 'onChange'> {
  /** Throws checked since the page was opened. */
  readonly checked: ReadonlySignal<number>;
  /** The first fault found. It is kept on the device, so that a reload does not hide it. */
  fault(): Fault | null;
}

export function checkDice(tableId: string): DiceCheck {
  const checked = signal(0);
  const fault = stored<Fault | null>(`fault.${tableId}`, null);
  const rollKey = ({ dice }: Pledge, nonce: string): string => `${tableId} ${dice.thrown} ${nonce}`;
  const checker = diceChecker({
    origin: location.origin,
    tableId,
    onChecked(throws) {
      checked.value += throws;
    },
    onFault(found) {
      if (fault.get()) return;
      fault.set(found);
      playSound('refused');
    },
    isOwnNonce: (pledge, nonce) => rolls.get().includes(rollKey(pledge, nonce)),
  });
  return {
    checked,
    fault: fault.get,
    onChange(standing, news) {
      const key = standing.pledge && rollKey(standing.pledge, standing.pledge.nonce);
      if (key && !rolls.get().includes(key)) rolls.set([...rolls.get(), key].slice(-KEPT_ROLLS));
      checker.onChange(standing, news);
    },
  };
}
