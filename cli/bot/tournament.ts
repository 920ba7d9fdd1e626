import { type FeedState, followFeed, NO_FEED } from '../../client/feed.ts';
import type { Link } from '../../client/link.ts';
import { joinTable, type Seated } from '../../client/open.ts';
import {
  enterTournament,
  fetchTournament,
  postTournamentCommand,
} from '../../client/tournament.ts';
import { isDone, until } from '../../client/turns.ts';
import type { Standing } from '../../client/types.ts';
import { tournamentUrl } from '../../core/protocol/paths.ts';
import { isRefused } from '../../core/refusal.ts';
import { isDecided } from '../../core/table/tournament.ts';
import { refuse } from '../../core/tournament/refusals.ts';
import { type TournamentTopics, viewOf } from '../../core/tournament/topics.ts';
import type { TournamentRole, TournamentView } from '../../core/tournament/view.ts';
import { CLOSE_MESSAGES } from '../connect.ts';
import { Failure, orFail, orFailAt } from '../failure.ts';
import { claimToken } from '../tokens.ts';
import { print } from '../words.ts';
import { playAt, playMatch, retryPause } from './play.ts';
import { type Choice, type Program, programFor, running } from './programs.ts';

interface Progress {
  readonly view: TournamentView;
  readonly role: TournamentRole;
}

/** Enters a program, and plays each of its tables. Resolves to the exit code. */
export async function enterBot(link: Link, choice: Choice, wantedName?: string): Promise<number> {
  const { origin, id, invite } = link;
  const { table } = orFailAt(origin, await fetchTournament(origin, id));
  return running(programFor(table, choice), async (program) => {
    const name = wantedName ?? program.name;
    const token = claimToken(link, JSON.stringify(choice.command), name);
    const { entrant } = orFailAt(
      origin,
      await enterTournament(origin, id, token, { name, invite }),
    );
    print(`${name} has entered. Watch at ${origin}/e/${id}`);
    // An earlier run may have missed a round. If this is refused, there is nothing left to play.
    await postTournamentCommand(origin, id, token, { type: 'return' });
    try {
      return await playRounds(link, token, entrant, program);
    } catch (error) {
      await postTournamentCommand(origin, id, token, { type: 'withdraw' });
      throw error;
    }
  });
}

async function playRounds(
  link: Link,
  token: string,
  entrant: number,
  program: Program,
): Promise<number> {
  const feed = follow(link, token);
  let exitCode = 0;
  let played: string | null = null;
  try {
    for (;;) {
      const { view, role } = await feed.next();
      const status = view.entrants[entrant]?.status;
      if (status === 'removed') orFail(refuse('entrant-removed'));
      if (view.status === 'finished') {
        const { rank, points } = view.standings.find((row) => row.entrant === entrant) ?? {};
        print(
          `The tournament is over. Place ${rank} of ${view.standings.length}, points: ${points}.`,
        );
        return exitCode;
      }
      // It was cut off, and is here again.
      if (status === 'paused')
        await postTournamentCommand(link.origin, link.id, token, { type: 'return' });
      if (role.table === null || role.table === played) continue;
      const url = `${link.origin}/t/${role.table}`;
      const table = await joinTable(url, { name: program.name, token });
      if (isRefused(table)) {
        await retryPause();
        feed.again();
        continue;
      }
      print(`Playing at ${url}`);
      played = role.table;
      const code = await playAt(link.origin, table, () => playUntilDecided(table, program));
      exitCode ||= code;
    }
  } finally {
    feed.close();
  }
}

/** A knockout's tie can take several matches, which the table starts by itself. */
async function playUntilDecided(table: Seated, program: Program): Promise<void> {
  const { connection, seat } = table;
  const isOver = ({ view, role, closed }: Standing): boolean =>
    closed || isDecided(view) || !role.seats.includes(seat);
  while (!isOver(connection.standing())) {
    await playMatch(table, program);
    await until(connection, (now) => isOver(now) || !isDone(now, seat));
  }
}

/** `next` resolves to how things stand, once they have changed or `again` has been called. */
function follow(
  { origin, id }: Link,
  token: string,
): { next(): Promise<Progress>; again(): void; close(): void } {
  let state: FeedState<TournamentTopics> = NO_FEED;
  let change = Promise.withResolvers<void>();
  const { close } = followFeed<TournamentTopics>({
    url: tournamentUrl(origin, id),
    topics: ['tournament', 'you'],
    tokens: [token],
    onChange(latest) {
      state = latest;
      change.resolve();
    },
  });
  async function next(): Promise<Progress> {
    await change.promise;
    change = Promise.withResolvers();
    const { topics, closeReason, trouble } = state;
    if (closeReason === 'outdated') throw new Failure(CLOSE_MESSAGES.outdated);
    if (closeReason || trouble?.code === 'no-tournament')
      throw new Failure('The tournament has been deleted.');
    const role = topics.you?.role;
    return topics.tournament && role ? { view: viewOf(topics.tournament), role } : next();
  }
  return { next, again: () => change.resolve(), close };
}
