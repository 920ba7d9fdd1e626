import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { fetchDownload } from '../../client/downloads.ts';
import { fetchRecord } from '../../client/http.ts';
import { readLink, readTournamentLink } from '../../client/link.ts';
import { Failure, orFail, orFailAt } from '../failure.ts';
import { readBytes } from '../read-bytes.ts';

/** Room for the longest match that a table allows, with every throw's proof, indented. */
const MAX_FILE_MB = 64;

/** The text of the records at a link, in a file, or with `-` on standard input. */
export async function loadRecords(source: string): Promise<string> {
  const tournament = readTournamentLink(source);
  if (tournament) {
    const { origin, id } = tournament;
    const games = orFailAt(origin, await fetchDownload(origin, id, 'games.jsonl'));
    if (games.size === 0) throw new Failure('That tournament has no games yet.');
    return games.text();
  }
  if (/^\s*https?:/i.test(source)) {
    const { origin, id, match } = orFail(readLink(source));
    return JSON.stringify(orFailAt(origin, await fetchRecord(origin, id, match)));
  }
  const maxBytes = MAX_FILE_MB * 2 ** 20;
  const bytes = await readBytes(source, maxBytes).catch((error: Error) => {
    throw new Failure(`The file cannot be read: ${error.message}`);
  });
  if (bytes.length > maxBytes) throw new Failure(`A record is ${MAX_FILE_MB} MB at most.`);
  return legacyHookDecode(bytes);
}
