import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Beat, BeatAnswer } from '../../core/protocol/supervision.ts';

/** Far longer than any load delays an answer. */
const HUNG_AFTER_MS = 20_000;

/** Rejects if workerd has ended, is ending or hangs. */
export async function sendBeat(port: number, key: string, beat: Beat): Promise<BeatAnswer> {
  const asking = request({
    host: '127.0.0.1',
    port,
    method: 'POST',
    headers: { authorization: `Bearer ${key}` },
    // A kept connection could have been closed as idle during a stall.
    agent: false,
    timeout: HUNG_AFTER_MS,
  });
  asking.on('timeout', () => asking.destroy(new Error('workerd does not answer')));
  const [response] = await once(asking.end(JSON.stringify(beat)), 'response');
  return (await json(response)) as BeatAnswer;
}
