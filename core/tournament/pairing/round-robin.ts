/** The rounds in which everyone meets everyone once. */
export function cycleLength(count: number): number {
  return count % 2 === 0 ? count - 1 : count;
}

/** Berger's circle. Returns each table by seat, and last any bye as a table of one. */
export function roundRobin(field: readonly number[], round: number): number[][] {
  const length = cycleLength(field.length);
  const isReturn = round > length;
  // The return rounds begin with the second, or somebody would start three times running.
  const turn = isReturn ? round % length : round - 1;
  const at = (offset: number): number =>
    field[((turn * (length + 1)) / 2 + offset + length) % length] as number;
  const tables = Array.from({ length: (length - 1) / 2 }, (_, index) => [
    at(index + 1),
    at(-index - 1),
  ]);
  const pivot = field.slice(length);
  tables.push(turn % 2 === 0 ? [at(0), ...pivot] : [...pivot, at(0)]);
  return isReturn ? tables.map((table) => table.toReversed()) : tables;
}
