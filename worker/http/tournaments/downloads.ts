import type { MatchRecord } from '../../../core/records/record.ts';
import type { TournamentView } from '../../../core/tournament/view.ts';
import { table } from '../../objects/stubs.ts';
import type { Reply } from '../../reply.ts';
import { download, IN_PARTS, JSON_LINES } from '../download.ts';
import { chargeBySize } from '../rate-limits.ts';
import { type Call, orReject } from '../request.ts';
import { type Operation, type Route, route } from '../route.ts';
import { type Game, gameLines, standingsSheet, throwsSheet } from './files.ts';
import { tournamentOf } from './request.ts';

/** What one request may take of Cloudflare's calls to objects, and of its CPU time. */
const MATCHES_PER_PART = 100;
const BYTES_PER_PART = 2 ** 21;

const CSV = 'text/csv';

export const tournamentDownloads: readonly Route[] = [
  route(
    file('standings.csv', CSV, 'getStandingsFile', 'Download the standings, with their tie-breaks'),
    async (c) => download(CSV, standingsSheet(await viewOf(c))),
  ),
  route(
    {
      ...file('throws.csv', CSV, 'getThrowsFile', 'Download every throw of the dice'),
      query: IN_PARTS,
    },
    async (c, { query: { after = 0 } }) => {
      const view = await viewOf(c);
      const { games, next } = await gamesAfter(c, view, after);
      return download(CSV, throwsSheet(view, games, after === 0), next);
    },
  ),
  route(
    {
      ...file(
        'games.jsonl',
        JSON_LINES,
        'getGamesFile',
        "Download every match's record, one a line",
      ),
      query: IN_PARTS,
    },
    async (c, { query: { after = 0 } }) => {
      const view = await viewOf(c);
      const { games, next } = await gamesAfter(c, view, after);
      return download(JSON_LINES, gameLines(view, games), next);
    },
  ),
];

function file(
  name: string,
  mediaType: string,
  operationId: string,
  summary: string,
): Operation<never, never, never> {
  const path = `/tournaments/:id/${name}`;
  return { operationId, summary, mediaType, method: 'get', path, isLong: true };
}

async function viewOf(c: Call): Promise<TournamentView> {
  return bodyOf(chargeBySize(c, await (await tournamentOf(c)).view(null)));
}

/** A refusal ends the request: a file that silently lacked a game would be worse than none. */
function bodyOf<Body extends object>({ body }: Reply): Body {
  return orReject<Body>(JSON.parse(body));
}

/** The matches of some pairings, skipping that many, and how many to skip next if any are left. */
async function gamesAfter(
  c: Call,
  { pairings }: TournamentView,
  after: number,
): Promise<{ readonly games: Game[]; readonly next?: number }> {
  const games: Game[] = [];
  let bytes = 0;

  async function fetchRecord(id: string, match?: number): Promise<MatchRecord> {
    const answer = chargeBySize(c, await table(id).record(null, match));
    bytes += answer.body.length;
    return bodyOf(answer);
  }

  for (const [index, pairing] of pairings.entries()) {
    if (index < after || pairing.table === null) continue;
    if (games.length >= MATCHES_PER_PART || bytes >= BYTES_PER_PART) return { games, next: index };
    const latest = await fetchRecord(pairing.table);
    for (let match = 1; match < latest.match; match++) {
      games.push({ pairing, record: await fetchRecord(pairing.table, match) });
    }
    games.push({ pairing, record: latest });
  }
  return { games };
}
