import { html } from 'hono/html';
import { seatsWhere, type View } from '../../core/table/view.ts';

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

const list = new Intl.ListFormat('en');

export function previewOf(view: View): Preview {
  const name = view.game.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());
  const players = view.seats.flatMap((player) => player?.name ?? []);
  return {
    title: players.length > 0 ? `${name}: ${players.join(' v ')}` : `${name} on Tableside`,
    description: describe(view),
    image: `/og/${view.game}.png`,
  };
}

function describe(view: View): string {
  const { match, result } = view;
  if (!match) {
    const free = view.seats.length - seatsWhere(view).length;
    return `Waiting for ${free} ${free === 1 ? 'player' : 'players'}. No account needed.`;
  }
  if (!result) return `Live now, at move ${match.ply + 1}. Come and watch.`;
  const winners = result.winners.map((seat) => match.names[seat] ?? '');
  return `${winners.length > 0 ? `${list.format(winners)} won` : 'Ended with no winner'}. See the replay.`;
}

export function previewTags({ title, description, image }: Preview, origin: string): string {
  const tags = html`<meta property="og:title" content="${title}">
<meta property="og:description" content="${description}">
<meta property="og:image" content="${origin + image}">
<meta property="og:site_name" content="Tableside">
<meta name="twitter:card" content="summary_large_image">`;
  return tags.toString();
}
