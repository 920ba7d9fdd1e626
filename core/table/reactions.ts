export const REACTIONS = ['clap', 'wow', 'think', 'laugh', 'heart'] as const;
export type Reaction = (typeof REACTIONS)[number];
export type ReactionCounts = Partial<Record<Reaction, number>>;

export function addReactions(
  counts: ReactionCounts | undefined,
  more: ReactionCounts,
): ReactionCounts {
  const sum = { ...counts };
  for (const reaction of REACTIONS) {
    if (more[reaction]) sum[reaction] = (sum[reaction] ?? 0) + more[reaction];
  }
  return sum;
}
