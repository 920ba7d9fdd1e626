// On an iPhone, an app on the home screen has storage of its own. Its first page brings it the key.
import { isNewBrowser, isShared, type Keys, keysFragment, keysIn } from './identity.ts';

/** Only Apple's browsers have it: true in a home-screen app, and false in a tab. */
const { standalone } = navigator as { standalone?: boolean };

/** Other browsers share their storage with their apps, and may show a manifest to their maker. */
export async function putKeysInManifest(): Promise<void> {
  const link = document.querySelector<HTMLLinkElement>('link[rel=manifest]');
  if (standalone !== false || !link) return;
  const manifest = await (await fetch(link.href)).json();
  // A manifest without an address of its own can hold no relative ones.
  const absolute = (path: string): string => new URL(path, location.origin).href;
  const personal = {
    ...manifest,
    id: absolute('/'),
    scope: absolute('/'),
    start_url: absolute(`/#${keysFragment('app')}`),
    icons: manifest.icons.map((icon: { src: string }) => ({ ...icon, src: absolute(icon.src) })),
  };
  link.href = `data:application/manifest+json,${encodeURIComponent(JSON.stringify(personal))}`;
  isShared.set(true);
}

/** The app starts at that address every time, but it counts only at the first. */
export function takeAppKeys(): Keys | null {
  const keys = keysIn(location.hash, 'app');
  if (keys === undefined) return null;
  history.replaceState(null, '', location.pathname);
  return standalone && isNewBrowser() ? keys : null;
}
