import { html } from 'hono/html';
import { MAX_SEATS } from '../../core/limits.ts';
import { resultText } from '../../core/result-text.ts';
import { type MatchSummary, summaryOf } from '../../core/table/summary.ts';
import { seatsWhere, type View } from '../../core/table/view.ts';
import type { Summary } from '../../core/tournament/view.ts';

/** What a chat app shows for a link. */
export interface Preview {
  readonly title: string;
  readonly description: string;
  /** A ready-made picture: drawing one per request is too slow for the free plan. */
  readonly image: string;
}

export const HOME_PREVIEW: Preview = {
  title: 'Tableside',
  description: 'Send a link, play live, let anyone watch.',
  image: '/og/home.png',
};

/** Of the match that a link names, or else of the table as it is now. */
export function previewOf(view: View, linked?: MatchSummary): Preview {
  const name = inWords(view.game);
  const match = linked ?? summaryOf(view);
  const shown = match?.result ? match.players.slice(0, MAX_SEATS) : view.seats;
  const players = shown.flatMap((player) => player?.name ?? []);
  return {
    title: players.length > 0 ? `${name}: ${players.join(' v ')}` : `${name} on Tableside`,
    description: match ? describeMatch(match) : describeWait(view),
    image: `/og/${view.game}.png`,
  };
}

export function tournamentPreview(summary: Summary): Preview {
  const { name, format, table, status, round, rounds } = summary;
  const stage = {
    waiting: 'It has not started yet. No account needed.',
    playing: `Live now, in round ${round} of ${rounds}. Come and watch.`,
    finished: 'See the standings and the replays.',
  }[status];
  return {
    title: name,
    description: `${inWords(table.game)} tournament (${inWords(format)}). ${stage}`,
    image: `/og/${table.game}.png`,
  };
}

function inWords(id: string): string {
  return id.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());
}

function describeWait(view: View): string {
  const free = view.seats.length - seatsWhere(view).length;
  return `Waiting for ${free} ${free === 1 ? 'player' : 'players'}. No account needed.`;
}

function describeMatch({ result, players, ply }: MatchSummary): string {
  return result
    ? `${resultText(result, players)}. See the replay.`
    : `Live now, at move ${ply + 1}. Come and watch.`;
}

export function previewTags({ title, description, image }: Preview, origin: string): string {
  const tags = html`<meta property="og:title" content="${title}">
<meta property="og:description" content="${description}">
<meta property="og:image" content="${origin + image}">
<meta property="og:site_name" content="Tableside">
<meta name="twitter:card" content="summary_large_image">`;
  return tags.toString();
}
