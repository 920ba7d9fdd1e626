import { type Context, Hono } from 'hono';
import { NONCE, secureHeaders } from 'hono/secure-headers';
import { parseAccept } from 'hono/utils/accept';
import { preferredLanguage } from '../../core/language.ts';
import type { FirstView } from '../../core/protocol/messages.ts';
import { isOnDevice, SHELL_PATH } from '../../core/protocol/paths.ts';
import type { MatchSummary } from '../../core/table/summary.ts';
import type { View } from '../../core/table/view.ts';
import { mayBeTable, mayBeTournament, tournament } from '../objects/stubs.ts';
import { fetchFile, gzip, serveFile } from './files.ts';
import { relayedView } from './placement.ts';
import { HOME_PREVIEW, previewOf, previewTags, tournamentPreview } from './preview.ts';
import { type App, originOf, readTable } from './request.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

export const pages = new Hono<App>();

pages.use(
  secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: SELF,
      // For the page's two inline scripts, and the styles that polyfills add.
      scriptSrc: [...SELF, NONCE],
      styleSrc: [...SELF, NONCE],
      imgSrc: [...SELF, 'data:', 'blob:'],
      // An iPhone's manifest is made by the page, to bring the player's key to a home-screen app.
      manifestSrc: [...SELF, 'data:'],
      objectSrc: NONE,
      baseUri: NONE,
      formAction: SELF,
      // Only the embedded board may be framed: it has no button that a click could be stolen for.
      frameAncestors: [(c) => (c.req.path.startsWith('/embed/') ? '*' : "'none'")],
    },
    xFrameOptions: false,
    // Chat apps show the preview pictures on their own pages.
    crossOriginResourcePolicy: 'cross-origin',
    // These three would only draw warnings over plain http, or bind the operator's whole domain.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    strictTransportSecurity: false,
  }),
  gzip,
);

pages.on('GET', ['/', '/lobby', '/tv', '/study'], (c) => page(c, 200));

pages.get(SHELL_PATH, (c) => page(c, 200));

pages.on('GET', ['/t/:id', '/embed/:id'], async (c) => {
  const id = c.req.param('id') ?? '';
  if (isOnDevice(id)) return page(c, 200);
  if (!(await mayBeTable(id))) return page(c, 404);
  const answer =
    (await relayedView(id, c.req.raw)) ?? (await readTable(c, (table) => table.view(null)));
  if (answer.status !== 200) return page(c, answer.status);
  const { now, ...view } = JSON.parse(answer.body);
  return page(c, 200, { view, now }, previewOf(view, await earlierMatch(c, view)));
});

pages.on('GET', ['/e/:id', '/e/:id/projector'], async (c) => {
  const id = c.req.param('id') ?? '';
  if (!(await mayBeTournament(id))) return page(c, 404);
  // Entrants come back after every round, and have no use for a preview.
  if (c.req.header('sec-fetch-site') === 'same-origin') return page(c, 200);
  const { status, body } = await tournament(id).summary();
  return page(
    c,
    status,
    undefined,
    status === 200 ? tournamentPreview(JSON.parse(body)) : undefined,
  );
});

pages.get('*', async (c) => {
  const file = await serveFile(c);
  return file ?? (c.req.path.startsWith('/assets/') ? c.text('Not found', 404) : page(c, 404));
});

/** The match that the link names, if that is not the table's latest. */
async function earlierMatch(c: Context<App>, view: View): Promise<MatchSummary | undefined> {
  const number = Number(c.req.query('match'));
  if (!Number.isInteger(number) || number < 1 || number >= (view.match?.number ?? 0))
    return undefined;
  const { body } = await readTable(c, (table) => table.matches(number - 1));
  return JSON.parse(body).matches?.[0];
}

/** A table's page carries its first view, so that the board needs no request of its own. */
async function page(
  c: Context<App>,
  status: number,
  first?: FirstView,
  preview = HOME_PREVIEW,
): Promise<Response> {
  // No name can end the script element once every "<" is an escape.
  const json = JSON.stringify(first ?? null).replaceAll('<', '\\u003c');
  const script = first ? `<script id="first-view" type="application/json">${json}</script>` : '';
  const accepted = parseAccept(c.req.header('accept-language') ?? '');
  const language = preferredLanguage(accepted.map(({ type }) => type));
  const path = first ? `/pages/${first.view.game}.${language}.html` : '/index.html';
  const shell = await fetchFile(c, path);
  const nonce = c.get('secureHeadersNonce') ?? '';
  const headers = { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' };
  return new HTMLRewriter()
    .on('title', { element: (title) => void title.setInnerContent(preview.title) })
    .on('script:not([src])', { element: (script) => void script.setAttribute('nonce', nonce) })
    .on('head', {
      element: (head) =>
        void head.append(previewTags(preview, originOf(c)) + script, { html: true }),
    })
    .transform(new Response(shell.body, { status, headers }));
}
