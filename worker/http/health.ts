import { refuse } from '../../core/table/refusals.ts';
import { heartbeat } from '../objects/stubs.ts';
import { type Reply, reply } from '../reply.ts';
import { latestBeat } from '../supervision.ts';

/** Fails unless every table can store moves, as far as that is known. */
export async function health(): Promise<Reply> {
  const beat = latestBeat();
  // Without a supervisor, only a write can tell.
  if (!beat) await heartbeat().beat();
  else if (!beat.canStore) return reply(refuse('storage-full'));
  else if (beat.damagedFiles > 0) return reply(refuse('storage-damaged'));
  return reply({ ok: true });
}
