/** Whether a service worker has the site's files, so that they load with no network. */
export function isSiteCached(): boolean {
  return Boolean(navigator.serviceWorker?.controller);
}

/** Asks for a file, which costs nothing on Cloudflare, in a way that no cache answers. */
export async function isServerUp(): Promise<boolean> {
  const answer = await fetch('/icon.svg', { method: 'HEAD', cache: 'no-store' }).catch(() => null);
  return answer?.ok === true;
}
