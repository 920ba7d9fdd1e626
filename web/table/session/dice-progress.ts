import { checkpointOf } from '../../../client/dice-checkpoint.ts';
import { type Progress, progressFrom } from '../../../client/dice-progress.ts';
import type { View } from '../../../core/table/view.ts';
import { type Stored, stored } from '../../lib/storage.ts';

/** How far this browser has checked a table's dice. */
export function savedProgress(tableId: string): Stored<Progress | null> {
  return stored<Progress | null>(`checked.${tableId}`, null);
}

/** Has the table's page check all that follows its creation, the nonces of its first seats included. */
export function checkFromCreation(created: View, sitNonces: readonly string[]): void {
  const start = checkpointOf(created);
  if (start) savedProgress(created.id).set(progressFrom(start, sitNonces));
}
