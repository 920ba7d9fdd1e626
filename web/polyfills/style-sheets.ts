import hasPseudo from 'css-has-pseudo/browser';
import { allow } from './nonce.ts';

const swapped = new Set<string>();

/** Puts a sheet's `.old` twin, which the build has written, in its place. */
function swap(link: HTMLLinkElement): void {
  const twin = link.href.replace(/\.css$/, '.old.css');
  allow(link);
  // The page no longer knows a sheet by its address, and may add it again, out of order.
  if (swapped.has(twin)) link.media = 'not all';
  swapped.add(twin);
  link.href = twin;
  // The container polyfill replaces each sheet, and the `:has` polyfill would lose track of it.
  // So that one reads a copy, which the other passes over because of the capitals.
  const copy = { rel: 'STYLESHEET', media: 'not all', href: twin };
  link.after(Object.assign(document.createElement('link'), copy));
}

function swapAll(): void {
  const links = document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]:not([nonce])');
  for (const link of links) if (link.rel === 'stylesheet') swap(link);
}

if (!CSS.supports('selector(:has(a)) and (width: hypot(1lh, 1cqw))')) {
  new MutationObserver(swapAll).observe(document.head, { childList: true });
  hasPseudo(document, { forcePolyfill: true, observedAttributes: ['aria-pressed'] });
}
