/** To a tenth. Only a certainty is shown as 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return '<0.1%';
  if (chance < 1 && chance >= 0.9995) return '>99.9%';
  return `${(chance * 100).toFixed(Number.isInteger(chance) ? 0 : 1)}%`;
}

/** A rise or fall of a chance, in percentage points. */
export function swing(change: number): string {
  const points = Math.abs(change * 100).toFixed(1);
  return Number(points) === 0 ? points : `${change > 0 ? '+' : '−'}${points}`;
}
