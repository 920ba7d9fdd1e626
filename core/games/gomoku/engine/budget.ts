/** A search stops at the first limit that it meets, so give at least one. */
export interface Budget {
  /** With this limit alone, a search always gives the same answer. */
  readonly nodes?: number;
  readonly time?: {
    /** Milliseconds on any steady clock. */
    readonly now: () => number;
    readonly limitMs: number;
  };
}

/** So much of a budget, from 0 to 1. */
export function shareOf({ nodes, time }: Budget, share: number): Budget {
  return {
    nodes: nodes === undefined ? undefined : Math.ceil(nodes * share),
    time: time && { now: time.now, limitMs: time.limitMs * share },
  };
}

const NODES_PER_LOOK_AT_CLOCK = 128;

/** Counts a search's nodes against its budget. */
export class Meter {
  nodes = 0;
  exhausted = false;
  private readonly budget: Budget;
  private readonly startMs: number;
  private share = 1;
  private nextCheck = 0;

  constructor(budget: Budget) {
    this.budget = budget;
    this.startMs = budget.time?.now() ?? 0;
  }

  /** Lets the search go on until this share of the whole budget is spent. */
  allow(share: number): void {
    this.share = share;
    this.check();
  }

  count(): void {
    if (++this.nodes >= this.nextCheck) this.check();
  }

  private check(): void {
    const { nodes = Number.POSITIVE_INFINITY, time } = this.budget;
    const maxNodes = Math.ceil(nodes * this.share);
    const late = time !== undefined && time.now() - this.startMs >= time.limitMs * this.share;
    this.exhausted = late || this.nodes >= maxNodes;
    this.nextCheck = Math.min(this.nodes + NODES_PER_LOOK_AT_CLOCK, maxNodes);
  }
}
