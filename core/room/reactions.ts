import { REACTIONS, type ReactionCounts } from '../protocol.ts';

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
