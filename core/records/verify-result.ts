import type { Result } from '../game.ts';
import { isWalkover, onScores, rankResult } from '../ranking.ts';
import type { FinalPosition, MatchResult } from '../results.ts';
import type { RecordFile } from './record.ts';

const WALKOVERS = ['resignation', 'timeout', 'no-show'];
const WITHOUT_WINNER = ['agreement', 'called-off', 'stopped'];
const ON_SCORES = ['host-ended', 'host-away', 'too-long', 'last-throw'];

/** The result that a record's last position gives, or null if the record claims another. */
export function earnedResult(position: FinalPosition, record: RecordFile): MatchResult | null {
  const { result } = record;
  const isLegacy = result?.legacy === true || result?.ranks === undefined;
  const decided = result && decision(position, record, result.reason, isLegacy);
  if (!decided) return null;

  const earned = rankResult(position, decided);
  const { winners } = isLegacy ? decided : earned;
  const ranking = ({ ranks, people, uncounted, alone }: Partial<MatchResult>): string =>
    JSON.stringify([ranks, people, uncounted, alone]);
  const isClaimed =
    result.winners.toSorted().join() === winners.toSorted().join() &&
    (result.ranks === undefined || ranking(result) === ranking(earned));
  return isClaimed ? earned : null;
}

/** What was decided, if the match can have ended for that reason. */
function decision(
  position: FinalPosition,
  { moves, changes }: RecordFile,
  reason: string,
  isLegacy: boolean,
): Result | null {
  const next = position.rules.next(position.state);
  if (next.kind !== 'over') {
    if (WITHOUT_WINNER.includes(reason)) return { winners: [], reason };
    return ON_SCORES.includes(reason) ? onScores(position, reason) : null;
  }
  const last = changes.at(-1);
  const hasJustLeft = last?.type === 'leave' && last.ply === moves.length;
  const reasons =
    hasJustLeft && (isLegacy || isWalkover(position, next.result))
      ? WALKOVERS
      : [next.result.reason];
  return reasons.includes(reason) ? { ...next.result, reason } : null;
}
