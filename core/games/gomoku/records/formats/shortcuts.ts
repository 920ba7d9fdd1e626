/** The most that has to be read to skip a variation. */
const MAX_UNCOVERED = 256;

/**
 * Where the long variations of a file end, so that its tree can be walked without being built.
 * A variation is entered here only if skipping it would be slow in spite of the shortcuts inside
 * it, so that there is at most one entry for each 256 bytes.
 */
export class Shortcuts {
  private readonly ends = new Map<number, number>();
  /** For each variation that is open, where it starts and what was covered by then. */
  private readonly starts: number[] = [];
  private readonly coveredBefore: number[] = [];
  /** How many of the bytes so far a shortcut passes over. */
  private covered = 0;

  get depth(): number {
    return this.starts.length;
  }

  open(start: number): void {
    this.starts.push(start);
    this.coveredBefore.push(this.covered);
  }

  close(end: number): void {
    const start = this.starts.pop() ?? end;
    const whole = (this.coveredBefore.pop() ?? this.covered) + end - start;
    if (whole - this.covered <= MAX_UNCOVERED) return;
    this.ends.set(start, end);
    this.covered = whole;
  }

  endOf(start: number): number | undefined {
    return this.ends.get(start);
  }
}
