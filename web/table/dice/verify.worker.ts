// Checks a whole match with the same code as `tableside verify`.
import { gameOf } from '../../../core/games/catalog.ts';
import { auditRecord } from '../../../core/records/audit.ts';
import type { MatchRecord } from '../../../core/records/record.ts';
import { type Verification, verifyRecord } from '../../../core/records/verify.ts';
import type { View } from '../../../core/table/view.ts';
import { takeJob } from '../../lib/in-worker.ts';

export interface VerifyJob extends Pick<View, 'game' | 'dice'> {
  readonly json: Blob;
}

takeJob(async ({ json, game, dice }: VerifyJob): Promise<Verification> => {
  const record: MatchRecord = JSON.parse(await json.text());
  const verdict = verifyRecord(gameOf(game), record);
  const code = verdict.fault || !dice ? null : auditRecord(record, [dice]);
  return code ? { ...verdict, fault: { code, message: code, ply: null } } : verdict;
});
