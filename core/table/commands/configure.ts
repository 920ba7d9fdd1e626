import { apply, type Draft, type Outcome, withSecrets } from '../draft.ts';
import { personOf } from '../people.ts';
import { refuse } from '../refusals.ts';
import type { CommandOf } from '../schemas.ts';
import { hasSamePlayers } from '../series.ts';

/** `firstTo` is 0 for no series. */
export function configure(draft: Draft, command: CommandOf<'configure'>): Outcome {
  const { view } = draft;
  const { listed = view.listed, analysis = view.analysis, audienceChat, firstTo } = command;
  if (view.strict && analysis) return refuse('strict-table');
  if (listed && draft.secrets.isBarred) return refuse('barred');
  const change = {
    type: 'configured',
    listed,
    analysis,
    ...(audienceChat !== undefined && { audienceChat }),
  } as const;
  if (firstTo === undefined || firstTo === (view.firstTo ?? 0)) return apply(draft, change);
  // The host could otherwise move the finish to where they stand.
  if (view.status === 'playing') return refuse('match-under-way');
  return isSeriesUnderWay(draft)
    ? refuse('series-under-way')
    : apply(draft, { ...change, firstTo });
}

/** What the operator does to take a table off the lobby for good. */
export function bar(draft: Draft): Draft {
  const { listed, analysis } = draft.view;
  const barred = withSecrets(draft, { isBarred: true });
  return listed ? apply(barred, { type: 'configured', listed: false, analysis }) : barred;
}

/** The host's own leaving must not wipe out what a guest has won. */
function isSeriesUnderWay({ view, secrets }: Draft): boolean {
  const { series, seats } = view;
  if (series?.winner !== null || Object.keys(series.wins).length === 0) return false;
  const host = personOf(secrets, secrets.hostHash);
  return (
    hasSamePlayers(view) ||
    seats.some((player) => player && player.person !== host && player.person in series.wins)
  );
}
