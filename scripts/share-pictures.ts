/** Renders the link previews and home-screen icons in `web/public` from the games' pictures. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { games } from '../core/games/catalog.ts';

const WEB = join(import.meta.dirname, '../web');
const ICON_SIZES = [192, 512];
const PREVIEW = { width: 1200, height: 630 };

/** Previews carry no words but the product's name, so one serves every language. */
const STYLE = `
  body { margin: 0; height: 100vh; overflow: hidden; background: #f4ecdf; }
  img { display: block; width: 100%; height: 100%; min-height: 0; object-fit: cover; }
  .brand { display: flex; gap: .3em; align-items: center; justify-content: center;
    background: #fffbf4; color: #2c2118; font: bold 54px Georgia, serif; }
  .brand img { width: 1.1em; height: 1.1em; }
  .corner { position: fixed; top: 28px; left: 28px; padding: 12px 24px 12px 14px;
    border-radius: 20px; font-size: 38px; }
  .grid { display: grid; grid-template: 1fr 1fr / repeat(3, 1fr); gap: 20px; height: 440px; padding: 95px 20px; }
  .grid > * { border-radius: 24px; }
  .icon { box-sizing: border-box; padding: 14%; background: #ad431b; }`;

/** Gradients are flattened to their first colour: dithered, they make a PNG ten times larger. */
function picture(path: string, className = ''): string {
  const svg = readFileSync(join(WEB, path), 'utf8').replace(
    /(id="cloth".*?stop-color="(#\w+)".*?stop-color=")#\w+/,
    '$1$2',
  );
  return `<img class="${className}" src="data:image/svg+xml,${encodeURIComponent(svg)}">`;
}

function brand(className = ''): string {
  return `<div class="brand ${className}">${picture('public/icon.svg')}Tableside</div>`;
}

async function render(page: Page, file: string, body: string, size = PREVIEW): Promise<void> {
  await page.setViewportSize(size);
  await page.setContent(`<style>${STYLE}</style>${body}`);
  await page.screenshot({ path: join(WEB, 'public', file) });
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage();
const ids = Object.keys(games);
for (const id of ids)
  await render(page, `og/${id}.png`, picture(`games/${id}/picture.svg`) + brand('corner'));
const tiles = ids
  .map((id) => picture(`games/${id}/picture.svg`))
  .slice(0, 5)
  .toSpliced(1, 0, brand());
await render(page, 'og/home.png', `<div class="grid">${tiles.join('')}</div>`);
for (const size of ICON_SIZES) {
  const icon = picture('public/icon.svg', 'icon');
  await render(page, `icon-${size}.png`, icon, { width: size, height: size });
}
await browser.close();
